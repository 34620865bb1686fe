// The engine's API, for any games. `games/types.ts` fills in ours.

import type { CommonEvent, Phase } from "../../assembly/core/contract.ts";
import type { Colour } from "../drawing/hues.ts";
import type { Drawing, Text } from "../drawing/recording.ts";
import type { GameTypes } from "./definition.ts";

export interface CommonSetup<Name extends string = string> {
  game: Name;
  /** A whole number from 0 to 2³² − 1. */
  seed: number;
  /** Defaults to the newest. */
  rulesVersion?: number;
  /** `false` keeps no input log, and so no replay. */
  record?: boolean;
}

export type Setup<Types extends GameTypes = GameTypes> = Types extends unknown
  ? CommonSetup<Types["name"]> & Types["settings"]
  : never;

/** A setup that has been checked, with every default filled in. */
export type SettledSetup = Required<CommonSetup>;

/** What is held during a tick. The core works out presses for itself. */
export interface Input {
  left?: boolean;
  right?: boolean;
  up?: boolean;
  down?: boolean;
  /** Also starts and serves. */
  fire?: boolean;
  /** Moves on to the next level, where the rules allow it. */
  next?: boolean;
  /** The pointer, from 0 to 1 across the field. It overrides `left` and `right`. */
  x?: number;
}

export interface Status {
  phase: keyof typeof Phase;
  tick: number;
  score: number;
  lives: number;
  level: number;
}

/** What to draw, in tube units. The arrays share one buffer. */
export interface Frame {
  tick: number;
  /** `FIGURE_SIZE` numbers for each posed outline, in the order of `FigureField`. */
  figures: Float32Array;
  /** `LINE_SIZE` numbers for each line of scenery, in the order of `LineField`. */
  lines: Float32Array;
  /** What else is on display, in the order of the game's gauge enum. */
  gauges: Float32Array;
  /** Shotblast: `BALL_SIZE` numbers for each live ball, in the order of `BallField`. */
  dots: Float32Array;
  /** In reading order. Brick games: each cell's character code. Shotblast: its strength. */
  cells: Uint8Array;
  /** Blockbuster: the hits that each cell has taken. Shotblast: its paint. */
  hits: Uint8Array;
  /** A cartridge: the rest of what it drew. */
  drawing?: Drawing;
}

export interface Outline {
  name: string;
  /** x1, y1, x2, y2 for each segment. */
  segments: Float32Array;
}

export interface GameEvent<Types extends GameTypes = GameTypes> {
  type: keyof typeof CommonEvent | Types["event"];
  /** The tick that it happened on. */
  tick: number;
  x: number;
  y: number;
  value: number;
  /** A cartridge: the name of a `sound`, what it had to `say`, and the colour of a `burst`. */
  text?: Text;
  colour?: Colour;
}

export interface Advance<Types extends GameTypes = GameTypes> {
  frame: Frame;
  events: GameEvent<Types>[];
  status: Status;
}

export interface AdvanceOptions {
  /** The tick that the inputs follow. If the game is at another, the call throws. */
  from?: number;
  /** A frame that is no longer needed. Its buffer is used again. */
  recycle?: Frame;
}

/** Plain data from which `skipTo` rebuilds a game as it was at `tick`. It is trusted, not verified. */
export interface Bookmark {
  tick: number;
  state: number[];
  checkpoints: number[];
}

export interface VerifyOptions<Types extends GameTypes = GameTypes> {
  /**
   * The setup that the replay must have. `game` and `seed` may be anything if they are left out. Any
   * other field that is left out must have its default.
   */
  expect?: Partial<Setup<Types>>;
  maxTicks?: number;
}

/** What a replay says of itself. Only `verify` can tell whether that is true. */
export interface Claim<Types extends GameTypes = GameTypes> {
  /** With every default filled in. */
  setup: Setup<Types>;
  ticks: number;
  score: number;
  hash: string;
  assisted: boolean;
}

export interface Verdict<Types extends GameTypes = GameTypes> extends Status {
  hash: string;
  /** With every default filled in. */
  setup: Setup<Types>;
  /** Whether the pilot played any of it. */
  assisted: boolean;
}

export interface Game<Types extends GameTypes = GameTypes> {
  step(input: Input, ticks?: number): void;
  /** Plays a tick for each input. */
  advance(inputs: readonly Input[], options?: AdvanceOptions): Advance<Types>;
  /** Lets the pilot serve and play, stopping at game over. */
  autoplay(ticks: number): void;
  /** Like `autoplay`, but returns what `advance` does. */
  watch(ticks: number, options?: AdvanceOptions): Advance<Types>;
  status(): Status;
  inspect(): Types["state"];
  hash(): string;
  /** Brick games only, between levels. */
  save(): Types["save"];
  replay(): Uint8Array;
  /** Shotblast only: marks the start of this round. */
  bookmark(): Bookmark | undefined;
  /**
   * Takes a new game to a bookmark at once, and logs the inputs that led there without playing them.
   * Returns false, and changes nothing, if they do not fit.
   */
  skipTo(bookmark: Bookmark, inputs: readonly Input[]): boolean;
  close(): void;
}

/** One game out of a union. */
export type Named<Games extends GameTypes, Name> = Games extends unknown
  ? Name extends Games["name"]
    ? Games
    : never
  : never;
