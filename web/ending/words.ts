// The words of the ending.

import type { Table } from "../kit/languages.ts";

const en = {
  again: "Again",
  time: "Time",
  place: "Place",
  oldBest: "Old best",
  isBest: "New best",
  isRecord: "New record",
  shortOfBest: "{points} short of the best",
  shortOfPlace: "{points} short of place {place}",
  earned: "Earned",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "ending", en };
