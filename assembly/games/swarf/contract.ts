// What Swarf shares with TypeScript. Like the main contract, it imports nothing.

/** The number by which the host asks for this game. No other game may have it. */
export const SWARF_ID = 0;

/** Raise this with any change that makes the same inputs play differently. */
export const SWARF_RULES_VERSION = 1;

/** The driver runs on the rail. */
export const RAIL_Y = 570;
/** The height of the driver's tip. A formation that comes down to it ends the game. */
export const LINE_Y = 537;

/** The tube's width in about 2.2 seconds. A one-tick tap moves it an eighth of a fastener. */
export const DRIVER_PACE = 3.25;
/** Under the arcade rules more comes at it, and it is quicker. */
export const ARCADE_PACE = 4.5;
/** How near the side of the tube the driver's middle comes. */
export const RAIL_MARGIN = 24;

/** The most fasteners on the tube. */
export const SLOTS = 55;

/** Each kind of fastener, and the curl, has this many poses in a row. */
export const POSES = 4;

export enum SwarfShape {
  wingNut0,
  wingNut1,
  wingNut2,
  wingNut3,
  hexNut0,
  hexNut1,
  hexNut2,
  hexNut3,
  bolt0,
  bolt1,
  bolt2,
  bolt3,
  curl0,
  curl1,
  curl2,
  curl3,
  spanner,
  driver,
  pin,
  // The rest come only under the arcade rules.
  spark,
  /** The guard, as it stands over the driver. */
  shield,
  /** What falls to be caught, in the order of `Tool`. */
  fan,
  punch,
  oil,
  guard,
  spare,
  /** The poses of every later `Piece` follow. */
  washer0,
}

/** What a pin can knock out: the fasteners, and from the cog onwards the parts of machines. */
export enum Piece {
  wingNut,
  hexNut,
  bolt,
  washer,
  lockNut,
  screw,
  spring,
  rivet,
  capNut,
  starWasher,
  coupling,
  cog,
  nozzle,
  saw,
  hammer,
  hopper,
}
export const PIECES = 16;
export const SHAPE_COUNT = SwarfShape.washer0 + (PIECES - Piece.washer) * POSES;

export function firstPoseOf(piece: Piece): SwarfShape {
  const isManuals = piece < Piece.washer;
  return isManuals ? piece * POSES : SwarfShape.washer0 + (piece - Piece.washer) * POSES;
}

/** What the driver can catch. The first three work for a while, one at a time. */
export enum Tool {
  fan,
  punch,
  oil,
  guard,
  spare,
}

/** Each this many hits in a chain add one to what it multiplies points by. */
export const HITS_A_CHAIN_STEP = 4;
export const MOST_MULTIPLIER = 5;
/** A driver is earned at this score, and again each time that it has doubled. */
export const FIRST_LIFE_SCORE = 5000;

/** How a formation moves. */
export enum Motion {
  march,
  sway,
  ripple,
  shear,
  swing,
  wheel,
  belt,
  gears,
  whirl,
  eight,
  machine,
}

/** How its fasteners fly in. A machine is lowered whole. */
export enum Entry {
  rain,
  sweep,
  loop,
  zip,
  spiral,
  cross,
}

/** The words at the head of a setup, which the waves follow. */
export enum SwarfField {
  /** How many there are. With none, the manual's rules are played. */
  waves,
  level,
}
export const SWARF_HEAD_BYTES = 8;

/** The words at the head of each wave, which a byte for each of its cells follows. */
export enum WaveField {
  motion,
  entry,
  /** A bit for each girder that stands, from the left. */
  girders,
  /** How many fly out together. */
  squad,
  /** The mean ticks between flights, and between shots, as they would be on wave 1. */
  flightWait,
  shotWait,
}
export const WAVE_HEAD_BYTES = 24;
export const WAVE_COLUMNS = 15;
export const WAVE_ROWS = 9;
/** The cells are padded to whole words. */
export const WAVE_BYTES = WAVE_HEAD_BYTES + 136;

export enum WaveCell {
  empty,
  plating,
  /** Add a `Piece` to this. */
  piece,
}

/** Only the arcade rules have gauges. */
export enum SwarfGauge {
  chain,
  /** The `Tool` in use, and the share of its time that is left. */
  tool,
  toolLeft,
  /** The share of their strength that a machine's cogs have left, or 0. */
  machine,
  /** The fasteners and parts that are left in this wave. */
  left,
  /** Over the whole game: the pieces broken, and the percentage of pins that hit. */
  knocked,
  accuracy,
}

export enum SwarfEvent {
  /** The formation stepped; `value` is its pose. */
  march = 16,
  shot,
  /** A pin reached the top of the tube. */
  miss,
  /** A fastener was knocked out of the formation; `value` is the points. */
  knock,
  dive,
  /** A diver was knocked out; `value` is the points. */
  intercept,
  /** A curl reached the rail. */
  splash,
  chip,
  grind,
  /** The spanner entered, or turned half over. */
  tumble,
  /** The spanner was hit; `value` is the points. */
  prize,
  /** A curl struck the driver. This and the next two come just before `lost`. */
  hit,
  rammed,
  overrun,
  // The rest come only under the arcade rules.
  /** The wave begins to attack. */
  attack,
  /** A piece broke; `value` is its outline. */
  bust,
  /** A piece took a hit and held. */
  dent,
  /** A pin glanced off a cap nut's dome, or off a machine that is still being lowered. */
  glance,
  /** A hit lengthened the chain, or a miss halved it; `value` is its length. */
  link,
  slip,
  /** A curl or a spark just missed the driver; `value` is the points. */
  graze,
  /** A piece threw sparks. */
  spit,
  /** A screw or a hammer is about to fall. */
  poise,
  /** A spring or a saw met the rail. */
  bounce,
  /** `value` is the `Tool` that was caught. */
  caught,
  /** The guard took a blow, and is gone. */
  parry,
  extraLife,
  /** A machine's last cog broke; `value` is the points. */
  wreck,
  /** A wave is over; `value` is the percentage of its pins that hit. Then the points for that. */
  accuracy,
  bonus,
}
