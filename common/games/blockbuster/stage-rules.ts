// What makes a stage playable. A setup is checked by these without loading any file reader.

import { STAGE_COLUMNS, STAGE_ROWS } from "../../../assembly/games/blockbuster/contract.ts";
import { checkInteger, checkList, checkObject } from "../../base/checks.ts";
import { ArcadeError, type ErrorCode, quote } from "../../base/errors.ts";
import type { Wording } from "../../base/wording.ts";
import { type BrickKind, kindOf, STAGE_CODES } from "./brick-kinds.ts";
import { stageFault } from "./faults.ts";

export interface Stage {
  name: string;
  /** The pallet's half-length, and the radius of its arc. */
  pallet: number;
  radius: number;
  rows: string[];
}

/** Something that stops a stage from being played. Rows and columns count from 0. */
export interface StageProblem {
  cause: Wording;
  row?: number;
  column?: number;
}

export const LONGEST_HALF_LENGTH = 1000;
export const FLATTEST_RADIUS = 1_000_000;
export const LONGEST_NAME = 200;

/** Checks a stage from a program, and returns a copy. */
export function checkStage(code: ErrorCode, what: string, given: unknown): Stage {
  const stage = checkObject(code, what, given);
  const refuse = (cause: string): ArcadeError => new ArcadeError(code, `${what}${cause}`);
  const { name } = stage;
  if (typeof name !== "string" || name.length > LONGEST_NAME) {
    throw refuse(`.name must be text of at most ${LONGEST_NAME} letters, not ${quote(name)}`);
  }
  const pallet = checkInteger(code, `${what}.pallet`, stage.pallet, 1, LONGEST_HALF_LENGTH);
  const radius = checkInteger(code, `${what}.radius`, stage.radius, pallet, FLATTEST_RADIUS);
  const rows = checkList(code, `${what}.rows`, stage.rows, STAGE_ROWS, STAGE_ROWS).map(
    (row, at) => {
      if (typeof row === "string") return padRow(row);
      throw refuse(`.rows[${at}] must be text, not ${quote(row)}`);
    },
  );
  const [problem] = problemsOf(rows);
  if (!problem) return { name, pallet, radius, rows };
  throw refuse(
    `${problem.row === undefined ? "" : `.rows[${problem.row}]`}: ${problem.cause.english}`,
  );
}

/** Faults of one row come first, and those of the whole stage last. */
export function problemsOf(rows: readonly string[]): StageProblem[] {
  const problems: StageProblem[] = [];
  rows.forEach((codes, row) => {
    const column = [...codes.slice(0, STAGE_COLUMNS)].findIndex((it) => !STAGE_CODES.includes(it));
    if (column >= 0) {
      const cause = stageFault("unknownBrick", { code: quote(codes[column]), column: column + 1 });
      problems.push({ row, column, cause });
    } else if (codes.length !== STAGE_COLUMNS) {
      problems.push({
        row,
        cause: stageFault("stageCells", { count: codes.length, expected: STAGE_COLUMNS }),
      });
    }
  });
  if (problems.length > 0) return problems;

  const kinds = [...rows.join("")].map(kindOf);
  const find = (wanted: BrickKind[], cause: Wording): StageProblem[] =>
    kinds.flatMap((kind, cell) =>
      wanted.includes(kind)
        ? [{ row: Math.floor(cell / STAGE_COLUMNS), column: cell % STAGE_COLUMNS, cause }]
        : [],
    );
  const launchpads = find(["launchLeft", "launchRight"], stageFault("secondLaunchpad"));
  const emitters = find(["emitter"], stageFault("secondEmitter"));
  const absorbers = find(["absorber"], stageFault("noEmitter"));
  problems.push(...launchpads.slice(1));
  if (absorbers.length > 0) problems.push(...(emitters.length > 0 ? emitters.slice(1) : absorbers));
  if (launchpads.length === 0) problems.push({ cause: stageFault("noLaunchpad") });
  return problems;
}

/** Editors and mailers strip spaces from the end of a line, and some add them. */
export function padRow(row: string): string {
  return row.trimEnd().padEnd(STAGE_COLUMNS);
}
