// The look of the targets and the fittings. The original keeps each in a DATA line: a character code
// from 200 to 213, and then a byte for each of eight rows, with the leftmost dot in the highest bit.

import { badFile } from "../../formats/faults.ts";
import { checkBytes } from "../../formats/limits.ts";
import { decodeText } from "../../formats/text.ts";
import { checkPatterns, PATTERN_SIZE, type Patterns, TARGET_COUNT } from "./board-rules.ts";
import { boardFault } from "./faults.ts";
import { mallardFile } from "./mallard.ts";

export { checkPatterns, type Patterns };

/** The character code of each pattern, in their order. */
export const CODES = [206, 207, 208, 209, 210, 211, 212, 213, 200, 201, 202, 203, 204, 205];

/** The targets alone. */
export function readPatterns(bytes: Uint8Array, file = "the patterns"): Patterns {
  return readAllPatterns(bytes, file).slice(0, TARGET_COUNT);
}

/** The targets, and then the fittings if the file has all six. */
export function readAllPatterns(bytes: Uint8Array, file = "the patterns"): Patterns {
  const patterns = findPatterns(bytes, file);
  if (patterns) return patterns;
  throw badFile(
    file,
    null,
    boardFault("noPatterns", { first: CODES[0], last: CODES[TARGET_COUNT - 1] }),
  );
}

/** Finds them in a program, as text or as tokens: BASIC leaves the numbers of DATA as they are. */
export function findPatterns(bytes: Uint8Array, file: string): Patterns | undefined {
  const isTokens = checkBytes(file, bytes)[0] === 0xfc;
  const text = isTokens ? new TextDecoder("latin1").decode(bytes) : decodeText(file, bytes);
  const found = new Map<number, number[]>();
  for (const [list] of text.matchAll(/\b2[01]\d(?: ?, ?\d{1,3}\b){8,80}/g)) {
    const numbers = list.split(",").map(Number);
    for (let at = 0; at + PATTERN_SIZE < numbers.length; at += PATTERN_SIZE + 1) {
      const rows = numbers.slice(at + 1, at + 1 + PATTERN_SIZE);
      if (rows.every((row) => row < 256)) found.set(numbers[at], rows);
    }
  }
  const whole = [CODES, CODES.slice(0, TARGET_COUNT)].find((it) =>
    it.every((code) => found.has(code)),
  );
  return whole?.map((code) => found.get(code) as number[]);
}

/** Lines that MERGE can put in place of the game's own: two patterns a line, from line 120. */
export function writePatterns(given: Patterns): Uint8Array {
  const data = checkPatterns("bad-input", given)
    .map((rows, index) => [CODES[index], ...rows])
    .sort(([one], [other]) => one - other);
  const lines = data.flatMap(([code], at) =>
    at % 2 ? [] : `${120 + (code - 200) * 5} DATA ${data[at]},${data[at + 1]}\r\n`,
  );
  return mallardFile(lines.join(""));
}
