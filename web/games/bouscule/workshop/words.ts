// What the workshop says of boards.

import type { Table } from "../../../kit/languages.ts";

const en = {
  boards: "Boards",
  boardHint:
    "Arrows move · 1–8 place · E erases · Space clears · C loads · S saves · T tries · Q quits",
  keyTarget: "Place a target in an empty cell",
  occupied: "This cell is taken. E erases it.",
  target: "Target {code}",
  noTargets: "Nothing to clear: add a target.",
  tooCheap: "Worth {margin} points or less: outside the arcade rules, it is passed without a hit.",

  // Patterns
  patternsButton: "Patterns…",
  patterns: "Patterns",
  dots: "Dots",
  frameTopLeft: "Frame, top left",
  frameTopRight: "Frame, top right",
  frameBottomLeft: "Frame, bottom left",
  frameBottomRight: "Frame, bottom right",
  ballPattern: "Ball",
  racketPattern: "Racket",
  dot: "Row {row}, dot {column}",
  data: "DATA: eight numbers, or a line of the listing",
  badData: "Give eight numbers from 0 to 255, or a code from 200 to 213 before each eight.",
  ourPatterns: "Usual patterns",
};

export type Key = keyof typeof en;

export const WORDS: Table<Key> = { name: "boardEditor", en };
