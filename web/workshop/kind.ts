// The contract between a game and the workshop, which is written against this alone.

import type { GenericSchema } from "valibot";
import type { Colour } from "../../common/drawing/hues.ts";
import type { NamedBytes } from "../../common/formats/file.ts";
import type { Found } from "../../common/games/files.ts";
import type { GameEvent } from "../../common/games/types.ts";
import type { GameView } from "../play/view.ts";
import type { Fields } from "../storage/config.ts";
import type { Levels } from "../storage/sets.ts";

export interface Point {
  x: number;
  y: number;
}

/** A level in the making, which may not be playable yet. A kind may give it more fields. */
export interface Level {
  name: string;
  rows: string[];
}

/** A set's own pictures for its codes, each as rows of bits. */
export type Patterns = number[][];

export interface Problem {
  text: string;
  cell?: number;
  /** The game's files can hold a level that has this problem. */
  writable?: boolean;
}

export interface Look {
  /** x1, y1, x2, y2 for each segment, about the middle of the cell. */
  segments: ArrayLike<number>;
  /** As in the game. Walls have none. */
  colour?: Colour;
}

export interface Kind {
  /** As in `?workshop=NAME`, and in the names of its stored drafts. */
  name: string;
  game: GameView;
  /** In the visitor's language: its tab, the hint under the grid, and what is said of files. */
  text: { tab: string; hint: string; read(name: string, count: number): string };
  columns: number;
  rows: number;
  /** In the drawing's units: the x of each column's left side and of the last one's right. */
  edges: number[];
  cellHeight: number;
  /** Where the cursor starts. */
  home: Point;
  empty: string;
  /** Every code, in the order of the palette. */
  codes: string;
  /** Groups of codes of which a level has one: placing another moves it. */
  singles: string[];
  /** The codes that are no bricks, which a check need not reach. */
  scenery: string;
  /** What each code becomes in a mirror, where that is another. */
  reflections: Record<string, string>;
  /** Checks a stored level's own fields, beyond its name and rows. */
  levelSchema?: GenericSchema<unknown, object>;
  /** For a kind whose sets have patterns. `check` throws at bad ones. */
  patterns?: { check(given: unknown): Patterns; file(patterns: Patterns): NamedBytes };
  keys: KindKeys;
  files: KindFiles;
  /** Fields of the setup that a check plays with. */
  checkTerms?: Fields;
  blank(): Level;
  ours(): Levels;
  look(code: string, patterns?: Patterns, column?: number): Look;
  describe(code: string): { name: string; effect: string };
  /** What is left when a single moves out of a cell. */
  vacated(cell: number): string;
  worth(level: Level): number;
  problems(level: Level): Problem[];
  /** What makes a playable level a poor one. */
  warnings?(level: Level): string[];
  /** The levels as the game takes them. They must have no problems but writable ones. */
  pack(levels: Level[], patterns?: Patterns): Levels;
  /** Makes a reader for one game's events, which gives the cells that each has reached. */
  tracker(level: Level): (event: GameEvent) => number[];
}

export interface KindKeys {
  /** Its own keys, which outrank the usual ones. */
  bindings?: Record<string, "erase" | "clear" | "open" | "save">;
  /** If it has this message, typing on a filled cell beeps and says it, and changes nothing. */
  occupied?: string;
  /** For the Help sheet: the lines on placing and erasing, and the keys of three commands. */
  help: { drawing: [keys: string, text: string][]; open: string; save: string; quit: string };
}

export interface KindFiles {
  among(found: readonly Found[]): Levels;
  /** The level as the original's file. `stem` is one of `stems`. */
  write(level: Level, index: number, stem: string): NamedBytes;
  stems: string[];
  /** The stem that is offered first, if it is not the first. */
  usualStem?: string;
  /** What the original would call a file that the maker has named so. */
  tidyName?(typed: string): string;
  /** For a game whose files are named after their levels. Either may have no name to give. */
  fileNameOf?(level: Level): string | undefined;
  levelNameOf?(fileName: string): string | undefined;
}

export function levelsIn({ game }: Kind, set: Levels): Level[] {
  const levels = (game.levels && set[game.levels.field]) ?? [];
  return (levels as Omit<Level, "name">[]).map((level) => ({ name: "", ...level }));
}

export function patternsIn(set: Levels): Patterns | undefined {
  return set.patterns as Patterns | undefined;
}
