// The record of Le Bouscule Tout (RECORD.BUT): the score, and then its holder's name.

import { checkInteger, checkObject } from "../../base/checks.ts";
import { quote } from "../../base/errors.ts";
import { badFile } from "../../formats/faults.ts";
import { linesOf, oneLine } from "../../formats/text.ts";
import { boardFault } from "./faults.ts";
import { mallardFile, printed, wholeNumber } from "./mallard.ts";
import { decodePcwText, encodePcwText } from "./pcw-text.ts";

export interface HighRecord {
  score: number;
  name: string;
}

/** The score, a spreadsheet's separator if there is one, and the rest. "1 200;" is no score. */
const RECORD_LINE = /^"?(\d{1,3}(?:\s\d{3}){1,4}(?=;)|[^\s,;"]*)"?(;|\s*,)?(.*)$/s;

export function readRecord(bytes: Uint8Array, file = "the record"): HighRecord {
  const lines = linesOf(decodePcwText(file, bytes));
  const [first = "", second] = lines.filter((line) => /[^\s,;]/.test(line));
  const [, number, separator, rest] = RECORD_LINE.exec(first.trim()) as string[];
  const score = wholeNumber(number);
  if (score === undefined || score < 0) {
    throw badFile(
      file,
      Math.max(lines.indexOf(first), 0) + 1,
      boardFault("notScore", { text: quote(number) }),
    );
  }
  if (second !== undefined)
    throw badFile(file, lines.lastIndexOf(second) + 1, boardFault("recordLines"));
  return { score, name: oneLine(separator ? cellOf(rest) : rest).trim() };
}

/** A name as a spreadsheet saves it: perhaps in quotes, and perhaps with empty cells after it. */
function cellOf(rest: string): string {
  let end = rest.length;
  while (/[\s,;]/.test(rest[end - 1] ?? "")) end--;
  const cell = rest.slice(0, end).trim();
  return /^".*"$/s.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
}

export function writeRecord(given: HighRecord): Uint8Array {
  const record = checkObject("bad-input", "the record", given);
  const score = checkInteger("bad-input", "score", record.score, 0, Number.MAX_SAFE_INTEGER);
  return mallardFile(printed(score, oneLine(String(record.name ?? ""))), encodePcwText);
}
