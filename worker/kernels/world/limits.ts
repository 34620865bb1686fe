import {
  ID_COUNT,
  MOST_BODIES,
  MOST_EFFORT,
  MOST_TOUCHES,
  TOP_SPEED,
} from "../../../assembly/physics/world/contract.ts";

export const WORLD_LIMITS = {
  /** Columns or rows, and both multiplied. */
  gridSide: 4096,
  cells: 4_194_304,
  /** A cell's width or height. */
  smallestCell: 0.01,
  largestCell: 10_000,
  /** The grid's longer side, in lengths of a cell's shorter side. Past it, f32 is too coarse. */
  span: 65_536,
  /** Either side of 0, for outlines, bodies, carves and rays. It covers the largest grid. */
  coordinate: 100_000_000,
  balls: 1_048_576,
  kinds: 256,
  /** On each axis, in cells a tick. */
  ballSpeed: TOP_SPEED,
  /** In cells a tick², on each axis. A kind's share of it is no more than `weight`, either way. */
  gravity: 16,
  weight: 16,
  friction: 16,
  /** A body's strength, and a kind's damage. */
  strength: 1_000_000_000,
  /** A cell's layers, as bits. */
  cellLayers: 255,
  outlines: 1024,
  /** In one outline, and of all the bodies together. */
  outlineSegments: 4096,
  segments: 262_144,
  bodies: MOST_BODIES,
  /** The highest id of a ball or a body. */
  id: ID_COUNT - 1,
  /** Of a body, and the least is one over this. */
  scale: 1000,
  /** In one cast. */
  rays: 65_536,
  /** Carves in one step, and the cells in the squares around them. */
  carves: 65_536,
  carvedCells: 16_777_216,
  /** In one step: ticks, and ticks times things, where a body counts as 64 balls. */
  ticks: 1_048_576,
  work: 1_073_741_824,
  /** These two cannot be known beforehand. A call is stopped when it reaches one. */
  touches: MOST_TOUCHES,
  /** In units of about a nanosecond of a desktop's work. */
  effort: MOST_EFFORT,
} as const;
