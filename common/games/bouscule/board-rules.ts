// What makes a board, its patterns and a save playable. A setup is checked by these without loading
// any file reader.

import { HIGHEST_SCORE } from "../../../assembly/core/contract.ts";
import { BOARD_ROWS, Worth } from "../../../assembly/games/bouscule/contract.ts";
import { checkInteger, checkList, checkObject } from "../../base/checks.ts";
import { ArcadeError, type ErrorCode, quote } from "../../base/errors.ts";

export interface Board {
  /** 19 strings of 40 digits, from 0 (empty) to 8. */
  rows: string[];
}

/** Eight bytes for each of the eight targets. The six fittings may follow them. */
export type Patterns = number[][];

export const PATTERN_SIZE = 8;
export const TARGET_COUNT = 8;
/** The four quarters of a link of the frame, the ball, and a cell of the racket. */
export const FITTING_COUNT = 6;

export interface Progress {
  level: number;
  /** Counted from 1. It starts again after the last board, and `level` does not. */
  board: number;
  score: number;
  /** The sum of the totals of the boards before this one. */
  earlierTotal: number;
  clears: number;
}

/** The least value of each field, in the order of the file. */
export const LEAST: Progress = { level: 1, board: 1, score: 0, earlierTotal: 0, clears: 0 };
export const PROGRESS_KEYS = Object.keys(LEAST) as (keyof Progress)[];
export const MOST = HIGHEST_SCORE;

export function worthOf(code: number | string): number {
  return Worth[`code${code}` as keyof typeof Worth] ?? 0;
}

/** Checks a board from a program, and returns a copy. */
export function checkBoard(code: ErrorCode, what: string, given: unknown): Board {
  const { rows } = checkObject(code, what, given);
  return {
    rows: checkList(code, `${what}.rows`, rows, BOARD_ROWS, BOARD_ROWS).map((row, index) => {
      if (typeof row === "string" && /^[0-8]{40}$/.test(row)) return row;
      const message = `${what}.rows[${index}] must be 40 digits from 0 to 8, not ${quote(row)}`;
      throw new ArcadeError(code, message);
    }),
  };
}

export function checkPatterns(code: ErrorCode, given: unknown): Patterns {
  const all = TARGET_COUNT + FITTING_COUNT;
  const count = Array.isArray(given) && given.length > TARGET_COUNT ? all : TARGET_COUNT;
  return checkList(code, "patterns", given, count, count).map((rows, index) =>
    checkList(code, `patterns[${index}]`, rows, PATTERN_SIZE, PATTERN_SIZE).map((row, at) =>
      checkInteger(code, `patterns[${index}][${at}]`, row, 0, 255),
    ),
  );
}

export function checkProgress(code: ErrorCode, given: unknown): Progress {
  const save = checkObject(code, "save", given);
  return progressOf((key) => checkInteger(code, `save.${key}`, save[key], LEAST[key], MOST));
}

export function progressOf(numberFor: (key: keyof Progress, index: number) => number): Progress {
  const progress = { ...LEAST };
  for (const [index, key] of PROGRESS_KEYS.entries()) progress[key] = numberFor(key, index);
  return progress;
}
