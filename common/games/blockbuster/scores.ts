// Blockbuster's score file: a line of `score:balls:name` for each entry.

import { checkInteger, checkList, checkObject } from "../../base/checks.ts";
import { quote } from "../../base/errors.ts";
import { badFile } from "../../formats/faults.ts";
import { decodeText, encodeText, linesOf, oneLine } from "../../formats/text.ts";
import { stageFault } from "./faults.ts";

export interface ScoreEntry {
  score: number;
  /** The balls left in a saved game; 0 for a finished one. */
  balls: number;
  name: string;
}

export const SCORE_LINE = /^\s*(\d{1,15})\s*:\s*(\d{1,15})\s*:(.*)$/s;

export function readScores(bytes: Uint8Array, file = "the score file"): ScoreEntry[] {
  return linesOf(decodeText(file, bytes)).flatMap((line, index) => {
    if (line.trim() === "") return [];
    const [, score, balls, name] = SCORE_LINE.exec(line) ?? [];
    if (score) return { score: Number(score), balls: Number(balls), name: name.trim() };
    throw badFile(file, index + 1, stageFault("notScoreLine", { text: quote(line) }));
  });
}

export function writeScores(entries: readonly ScoreEntry[]): Uint8Array {
  const lines = checkList("bad-input", "entries", entries, 0, 1_000_000).map((given, index) => {
    const entry = checkObject("bad-input", `entries[${index}]`, given);
    const [score, balls] = ["score", "balls"].map((key) =>
      checkInteger("bad-input", `entries[${index}].${key}`, entry[key], 0, 1e15 - 1),
    );
    return `${score}:${balls}:${oneLine(String(entry.name ?? ""))}\n`;
  });
  return encodeText(lines.join(""));
}
