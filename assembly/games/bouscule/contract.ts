// What Le Bouscule Tout shares with TypeScript. Like the main contract, it imports nothing.

/** The number by which the host asks for this game. No other game may have it. */
export const BOUSCULE_ID = 2;

/** Raise this with any change that makes the same inputs play differently, our boards included. */
export const BOUSCULE_RULES_VERSION = 2;

export const BOARD_COLUMNS = 40;
export const BOARD_ROWS = 19;
export const BOARD_CELLS = BOARD_COLUMNS * BOARD_ROWS;
/** A cell holds the character 0 to 8. */
export const NO_TARGET = 0x30;

/** The points of each target, named by its code. */
export enum Worth {
  code1 = 2,
  code2 = 5,
  code3 = 10,
  code4 = 20,
  code5 = 25,
  code6 = 50,
  code7 = 75,
  code8 = 100,
}

/** The characters of a board's cells. Under the arcade rules each has a power, but the frame. */
export enum Target {
  stud = 0x31,
  rails,
  frame,
  cross,
  peak,
  diamond,
  hourglass,
  safe,
}
/** The arcade rules: the targets that a chain needs to multiply points by this much. */
export function targetsFor(multiplier: number): number {
  // Each step up to 4 takes 15, and each later one takes 15 more than the last.
  const beyond = Math.max(multiplier - 4, 0);
  return 15 * (multiplier - 1 + (beyond * (beyond + 1)) / 2);
}

/** Under version 1 of the rules, a chain stopped at 4. */
export function topMultiplier(rulesVersion: number): number {
  return rulesVersion < 2 ? 4 : 8;
}

export function multiplierOf(chain: number, rulesVersion: number): number {
  let multiplier: number = 1;
  while (multiplier < topMultiplier(rulesVersion) && chain >= targetsFor(multiplier + 1))
    multiplier++;
  return multiplier;
}

/** Positions are the PCW's screen cells. The board starts here, under one free row. */
export const FIRST_COLUMN = 4;
export const FIRST_ROW = 3;
export const CEILING_ROW = 2;
export const RACKET_ROW = 26;
/** The racket's position is even, and it covers the second to the seventh cell after it. */
export const LEFTMOST_RACKET = 2;
export const RIGHTMOST_RACKET = 36;

/** On the tube: a cell's size, and the top left corner of the free row. */
export const CELL_WIDTH = 11;
export const CELL_HEIGHT = 17;
export const COURT_WIDTH = BOARD_COLUMNS * CELL_WIDTH;
export const RACKET_HALF_LENGTH = 3 * CELL_WIDTH;
export const COURT_LEFT = 20;
export const COURT_TOP = 84;
/** Under the modern rules, in tube units a tick. A faster game has a faster racket. */
export const RACKET_KEY_SPEED = 8;
export const ARCADE_KEY_SPEED = 10;

/** The words at the head of a setup. The boards follow, and then a signed byte for each serve. */
export enum BousculeField {
  boards,
  serves,
  /** 1 for the rules of 1990. */
  listing,
  /** 1 for the arcade rules. */
  arcade,
  balls,
  margin,
  clearBonus,
  lapBonus,
  /** An f32. */
  speed,
  pace,
  /** 0 to take it from the seed. */
  racket,
  lives,
  level,
  board,
  score,
  earlierTotal,
  clears,
}
export const BOUSCULE_HEAD_BYTES = 68;

export enum BousculeShape {
  /** A line from -1 to 1. Its figure is scaled to the racket's half-length. */
  racket,
  /** Under the arcade rules, its figure is scaled up while it ploughs. */
  ball,
  /** The arcade rules: a ring round a charged ball. Its figure is scaled to its radius. */
  halo,
}

export enum BousculeGauge {
  /** Counted from 1. */
  board,
  qualifying,
  /** These two are 1 or 0. */
  canSave,
  canMoveOn,
  /** The arcade rules: how many targets the chain has. */
  chain,
}

export enum BousculeEvent {
  serve = 16,
  /** The ball left the racket. Under the arcade rules, `value` counts that ball's returns. */
  rebound,
  wall,
  /** A target went, at the middle of its cell; `value` is its points. */
  bust,
  /** The score reached the qualifying score. */
  qualified,
  /** The ball passed the racket. */
  drop,
  /** `value` is the bonus for a full clear, or for finishing the last board. */
  clearBonus,
  lapBonus,
  // The rest come only under the arcade rules.
  /** A target went; `value` is the length of the chain. */
  link,
  /** A target's power acted; `value` is its code, from 1 to 8. */
  power,
  /** A board was cleared with no ball lost, which won back an earlier one. */
  ballBack,
  /** Few targets are left, and the balls are charged. */
  lastBricks,
  /** A bolt left a ball. `strike` follows, at the middle of the target that it broke. */
  bolt,
  strike,
}
