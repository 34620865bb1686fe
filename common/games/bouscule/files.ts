// The files of Le Bouscule Tout, and what a game makes of them.

import { checkList } from "../../base/checks.ts";
import type { ErrorCode } from "../../base/errors.ts";
import { MOST_LEVELS } from "../../engine/saves.ts";
import { baseName, type FileFormat, type Found, type GameFiles, only } from "../../formats/file.ts";
import { checkName } from "../../formats/link.ts";
import { decodeText } from "../../formats/text.ts";
import { type Board, checkBoard, parseBoard, totalOf } from "./board.ts";
import { TARGET_COUNT } from "./board-rules.ts";
import { boardFault } from "./faults.ts";
import { checkPatterns, findPatterns, type Patterns, readAllPatterns } from "./patterns.ts";
import { type Progress, readSave } from "./progress.ts";
import { recogniseBoard, recogniseRecord, recogniseSave } from "./recognise.ts";
import { type HighRecord, readRecord } from "./record.ts";
import { RULE_SETS } from "./rule-sets.ts";

type BoardFile = { kind: "board"; board: Board };
type SaveFile = { kind: "save"; save: Progress };
type RecordFile = { kind: "record"; record: HighRecord };
type PatternsFile = { kind: "patterns"; patterns: Patterns; fittings?: Patterns };
type Ours = readonly Found<BousculeFiles["content"]>[];

export interface BousculeFiles {
  content: BoardFile | SaveFile | RecordFile | PatternsFile;
  report:
    | { kind: "board"; rows: string[]; total: number }
    | ({ kind: "save" } & Progress)
    | ({ kind: "record" } & HighRecord)
    | PatternsFile;
  levels: { boards: Board[]; patterns?: Patterns };
  linked: { boards: (Board & { name?: string })[]; patterns?: Patterns };
}

const board: FileFormat<BoardFile> = {
  kind: "board",
  noun: boardFault("board"),
  role: "level",
  names: /\.tbl$/i,
  recognise: recogniseBoard,
  read: (bytes, file, warn) => ({
    kind: "board",
    board: parseBoard(decodeText(file, bytes), file, warn),
  }),
  report: ({ kind, board }) => ({ kind, rows: board.rows, total: totalOf(board) }),
};

const save: FileFormat<SaveFile> = {
  kind: "save",
  noun: boardFault("save"),
  role: "other",
  names: /\.pec$/i,
  recognise: recogniseSave,
  read: (bytes, file) => ({ kind: "save", save: readSave(bytes, file) }),
  report: ({ kind, save }) => ({ kind, ...save }),
};

const record: FileFormat<RecordFile> = {
  kind: "record",
  noun: boardFault("record"),
  role: "other",
  names: /\.but$/i,
  recognise: recogniseRecord,
  read: (bytes, file) => ({ kind: "record", record: readRecord(bytes, file) }),
  report: ({ kind, record }) => ({ kind, ...record }),
  nameKey: "holder",
};

const patterns: FileFormat<PatternsFile> = {
  kind: "patterns",
  noun: boardFault("patterns"),
  role: "companion",
  namesOnDisc: /\.bas$/i,
  recognise: ({ name, bytes }) =>
    !name.startsWith(".") && findPatterns(bytes, name) ? "maybe" : undefined,
  read(bytes, file) {
    const patterns = readAllPatterns(bytes, file);
    const fittings = patterns.splice(TARGET_COUNT);
    return { kind: "patterns", patterns, ...(fittings.length > 0 && { fittings }) };
  },
  report: ({ kind, patterns, fittings }) => ({ kind, patterns, ...(fittings && { fittings }) }),
};

export const files: GameFiles<BousculeFiles["levels"]> = {
  title: "Le Bouscule Tout",
  formats: [board, save, record, patterns],
  levelsOf(found) {
    const boards = boardsOf(found);
    const patterns = patternsOf(found);
    return boards.length > 0 ? { boards, patterns } : undefined;
  },
  // A disc may hold several saves, so one counts only if it is named itself.
  setupOf(found, named) {
    const boards = boardsOf(found);
    const save = only(named as Ours, "save")[0]?.save;
    return { ...(boards.length > 0 && { boards }), ...(save && { save }) };
  },
  linkKey: "boards",
  ruleSets: RULE_SETS,
  checkLinked,
};

/** On a disc, the set is the boards that the original would load; others there are drafts. */
export function boardsOf(found: readonly Found[]): Board[] {
  const all = only(found as Ours, "board");
  for (const form of [/^TABLEAU\d+\.TBL$/i, /^TABLERO\d+\.TBL$/i]) {
    const set = all.filter(({ file, disc }) => disc && form.test(baseName(file)));
    if (set.length > 0) return set.filter(({ disc }) => disc === set[0].disc).map((it) => it.board);
  }
  return all.map(({ board }) => board);
}

/** A disc has the targets in two programs, and the fittings in the game's alone. */
export function patternsOf(found: readonly Found[]): Patterns | undefined {
  const all = only(found as Ours, "patterns");
  const best = all.find(({ fittings }) => fittings) ?? all[0];
  return best && [...best.patterns, ...(best.fittings ?? [])];
}

function checkLinked(code: ErrorCode, set: Record<string, unknown>): BousculeFiles["linked"] {
  const boards = checkList(code, "boards", set.boards, 1, MOST_LEVELS).map((given, at) => {
    const { rows } = checkBoard(code, `boards[${at}]`, given);
    const name = checkName(code, `boards[${at}].name`, (given as { name?: unknown }).name ?? "");
    return name ? { name, rows } : { rows };
  });
  return set.patterns === undefined
    ? { boards }
    : { boards, patterns: checkPatterns(code, set.patterns) };
}
