// A Blockbuster stage: its name, its pallet, and 43 rows of 12 codes.

import { STAGE_ROWS } from "../../../assembly/games/blockbuster/contract.ts";
import { quote } from "../../base/errors.ts";
import type { Wording } from "../../base/wording.ts";
import { badFile, fault } from "../../formats/faults.ts";
import { decodeText, encodeText, linesOf, oneLine } from "../../formats/text.ts";
import { hitsOf } from "./brick-kinds.ts";
import { stageFault } from "./faults.ts";
import {
  checkStage,
  FLATTEST_RADIUS,
  LONGEST_HALF_LENGTH,
  LONGEST_NAME,
  padRow,
  problemsOf,
  type Stage,
} from "./stage-rules.ts";

export * from "./stage-rules.ts";

/** The line of the file that holds the first row. */
const FIRST_ROW_LINE = 3;

export function readStage(bytes: Uint8Array, file = "the stage"): Stage {
  return parseStage(decodeText(file, bytes), file);
}

export function parseStage(text: string, file: string): Stage {
  const [title, sizes, ...lines] = linesOf(text);
  if (title === undefined) throw badFile(file, null, fault("empty"));
  const name = title.trim().replaceAll("_", " ");
  if (name.length > LONGEST_NAME)
    throw badFile(file, 1, stageFault("nameTooLong", { most: LONGEST_NAME }));
  const [, pallet, radius] = (/^\s*(-?\d+)\s+(-?\d+)\s*$/.exec(sizes ?? "") ?? []).map(Number);
  if (pallet === undefined) {
    throw badFile(file, 2, stageFault("noPallet", { text: quote(sizes ?? "") }));
  }
  const wrongPallet = palletProblem(pallet, radius);
  if (wrongPallet) throw badFile(file, 2, wrongPallet);

  while (lines.length > STAGE_ROWS && lines[lines.length - 1].trim() === "") lines.pop();
  const rows = lines.slice(0, STAGE_ROWS).map(padRow);
  const [problem] = problemsOf(rows);
  if (problem?.row !== undefined) throw badFile(file, problem.row + FIRST_ROW_LINE, problem.cause);
  if (lines.length !== STAGE_ROWS) {
    const place = Math.min(lines.length, STAGE_ROWS) + FIRST_ROW_LINE;
    throw badFile(
      file,
      place,
      stageFault("stageRows", { count: lines.length, expected: STAGE_ROWS }),
    );
  }
  if (problem) throw badFile(file, null, problem.cause);
  return { name, pallet, radius, rows };
}

export function writeStage(stage: Stage): Uint8Array {
  const { name, pallet, radius, rows } = checkStage("bad-input", "the stage", stage);
  const title = oneLine(name).replace(/\s/g, "_");
  return encodeText(`${[title, `${pallet} ${radius}`, ...rows].join("\n")}\n`);
}

/** What the numbered bricks pay. */
export function minScoreOf({ rows }: Stage): number {
  return [...rows.join("")].reduce((sum, code) => sum + pointsOfBrick(hitsOf(code)), 0);
}

/** What a numbered brick pays over all its hits. */
export function pointsOfBrick(hits: number): number {
  return (hits * (hits + 1)) / 2;
}

function palletProblem(pallet: number, radius: number): Wording | undefined {
  if (pallet < 1 || pallet > LONGEST_HALF_LENGTH) {
    return stageFault("palletLength", { pallet, most: LONGEST_HALF_LENGTH });
  }
  if (radius >= pallet && radius <= FLATTEST_RADIUS) return undefined;
  return stageFault("palletRadius", { radius, pallet, most: FLATTEST_RADIUS });
}
