// A saved game of Le Bouscule Tout (.PEC): five numbers.

import { checkInteger, checkObject } from "../checks.ts";
import { type ErrorCode, quote } from "../errors.ts";
import { fieldsOf, mallardFile, printed, wholeNumber } from "./mallard.ts";
import { badFile, decodeText } from "./text.ts";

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
const LEAST: Progress = { level: 1, board: 1, score: 0, earlierTotal: 0, clears: 0 };
const KEYS = Object.keys(LEAST) as (keyof Progress)[];
const MOST = 2_000_000_000;

export function readSave(bytes: Uint8Array, file = "the save"): Progress {
  return parseSave(decodeText(file, bytes), file);
}

export function parseSave(text: string, file: string): Progress {
  const fields = fieldsOf(text);
  if (fields.length !== KEYS.length) {
    throw badFile(file, 1, `${fields.length} numbers, expected ${KEYS.length}`);
  }
  return progressOf((key, index) => {
    const value = wholeNumber(fields[index]);
    if (value !== undefined && value >= LEAST[key] && value <= MOST) return value;
    const cause = `${key} is ${quote(fields[index])}, expected ${LEAST[key]} to ${MOST}`;
    throw badFile(file, `number ${index + 1}`, cause);
  });
}

export function writeSave(save: Progress): Uint8Array {
  return mallardFile(printed(...Object.values(checkProgress("bad-input", save))));
}

export function checkProgress(code: ErrorCode, given: unknown): Progress {
  const save = checkObject(code, "save", given);
  return progressOf((key) => checkInteger(code, `save.${key}`, save[key], LEAST[key], MOST));
}

function progressOf(numberFor: (key: keyof Progress, index: number) => number): Progress {
  const progress = { ...LEAST };
  for (const [index, key] of KEYS.entries()) progress[key] = numberFor(key, index);
  return progress;
}
