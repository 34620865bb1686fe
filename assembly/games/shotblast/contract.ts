// What Shotblast shares with TypeScript. Like the main contract, it imports nothing.

/** The number by which the host asks for this game. No other game may have it. */
export const SHOTBLAST_ID = 3;

/**
 * Raise this with any change that makes the same inputs play differently. Version 2 added tiers and
 * locked upgrades. A setup with neither plays as it does under version 1.
 */
export const SHOTBLAST_RULES_VERSION = 2;

export const ROUNDS = 10;
/** Half an hour. Every wait in the game ends by itself, and all of them together come to less. */
export const LONGEST_RUN_TICKS = 108_000;
/** Splitting stops at this many balls. A serve may be larger. */
export const MOST_SHOT = 12_000;
export const MOST_SERVED = 20_000;

/** A cell's side, in tube units. The field is as wide as the tube, and ends above the gauges. */
export const CELL = 2;
export const COLUMNS = 240;
export const ROWS = 284;
/** A workpiece lies in this many rows from the top. A frame's `cells` and `hits` hold them. */
export const PIECE_ROWS = 200;
export const FEWEST_CELLS = 10_000;

export const PADDLE_Y = 548;
export const PADDLE_KEY_SPEED = 10;
/** How near the side of the tube the paddle's middle comes. */
export const PADDLE_MARGIN = 16;

/** In this many ticks after a round is won, the last of the rust is blown off, bottom first. */
export const RINSE_TICKS = 70;
/** Each offer stands over its own share of the tube's width. */
export const OFFERS = 3;

/**
 * A frame's `hits` has a byte of paint for each cell, and 0 outside the workpiece. In ours it is a
 * `Metal` times `SHADES`, plus a shade from 1. In a player's picture it is 1 plus a colour's index.
 */
export const SHADES = 16;
/** Added to the paint in a chamber. */
export const HOLLOW = 128;

export enum Metal {
  iron,
  red,
  brass,
  green,
  blue,
  tin,
  black,
  /** Never breaks. */
  steel,
}

export enum Family {
  robot,
  padlock,
  kettle,
  locomotive,
  owl,
  clock,
  helmet,
  fish,
  tractor,
  bell,
  rocket,
  camera,
  /** A player's own. It also counts the families before it. */
  picture,
}

export enum Pickup {
  split,
  jet,
  wide,
  hard,
  floor,
  slag,
}
export const PICKUP_KINDS = 6;

export enum Upgrade {
  broad,
  sieve,
  hopper,
  magnet,
  temper,
  sill,
  shrapnel,
  spring,
  caps,
  feeder,
  baffles,
  reclaimer,
  grinder,
  quench,
  piecework,
  spare,
}
export const UPGRADE_KINDS = 16;
/** How often one upgrade can be taken. */
export const MOST_GRADES = 3;
/** A run can use up three, and must still have enough for its offers. */
export const FEWEST_UPGRADES = 6;

/** Each has tougher metal than the last, and one more obstacle. */
export enum Tier {
  bench,
  foundry,
  forge,
  furnace,
}

/** The pick-ups come first, in the order of `Pickup`. */
export enum ShotblastShape {
  split,
  jet,
  wide,
  hard,
  floor,
  slag,
  ball,
  paddle,
  /** The raised floor, or a baffle. */
  shelf,
  pinion,
  gear,
  vane,
  shuttle,
  /** The obstacles of the later tiers. */
  shutter,
  extractor,
  ladle,
}

export enum ShotblastEvent {
  serve = 16,
  /** Sums up the last few ticks; `value` is the blows struck in them. */
  wash,
  /** One of a few balls met the paddle. */
  rebound,
  /** `value` is the `Pickup`. */
  caught,
  /** `value` is its radius. */
  blast,
  /** The shot passed 100, 1,000, 5,000 or 10,000 for the first time this round; `value` is which. */
  storm,
  /** `value` is the seconds of air left: 10, then 5 down to 0. */
  air,
  /** `value` is the points paid for air or lives left. */
  bonus,
  /** The paddle came under an offer; `value` is its `Upgrade`. */
  offer,
  /** `value` is the `Upgrade` taken. */
  upgrade,
  /** The last round is won. */
  finished,
}

export enum ShotblastGauge {
  shot,
  /** From 0 to 1: how much of the quota is stripped, and how much air is left. */
  stripped,
  air,
  multiplier,
  family,
  /** Ticks left of each. */
  hard,
  floor,
  /** Ticks since the round was won, or -1. */
  won,
  /** The offer under which the paddle stands, or -1 while there are none. */
  chosen,
  /** The seconds until the chosen offer is taken unasked. */
  patience,
  /** `OFFERS` upgrades, and then the grade of every `Upgrade`. */
  offers,
  grades = 13,
}

/** The i32 fields of a setup. Its pictures follow. */
export enum ShotblastField {
  seed,
  shot,
  pictures,
  tier,
  /** A bit for each `Upgrade` that is never offered. */
  locked,
}
export const SHOTBLAST_HEAD_BYTES = 20;

export const PICTURE_COLUMNS = 208;
export const PICTURE_ROWS = 168;
export const PICTURE_COLOURS = 32;
/** A picture's bytes: its columns, its rows, each colour's darkness, and then the paint. */
export const PICTURE_HEAD_BYTES = 2 + PICTURE_COLOURS;
export const PICTURE_BYTES = PICTURE_HEAD_BYTES + PICTURE_COLUMNS * PICTURE_ROWS;
