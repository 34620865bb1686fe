// The options of `worker/kernels/world/types.ts`, with their defaults. NaN is a number left out.

import { ALL_LAYERS, FIRST_LAYER } from "../../../assembly/physics/world/contract";

export class BallKind {
  radius: f64 = NaN;
  bounce: f64 = NaN;
  friction: f64 = 0;
  drag: f64 = 0;
  maxSpeed: f64 = 0;
  weight: f64 = 1;
  turn: f64 = 0;
  damage: i32 = 1;
  onHit: string = "bounce";
  layer: i32 = FIRST_LAYER;
  mask: i32 = ALL_LAYERS;
  paints: i32 = 0;
  reports: bool = false;
}

export class WorldOptions {
  columns: i32;
  rows: i32;
  cellWidth: f64;
  cellHeight: f64;
  tunnelling: bool = false;
  radius: f64 = 0;
  bounce: f64 = 1;
  gravity: f64 = 0;
  open: string[] = [];
  /** Each is a `Float32Array` or a `Circle`. */
  outlines: Object[] = [];
  kinds: BallKind[] = [{}];
}

export class Body {
  id: i32;
  outline: i32;
  x: f64;
  y: f64;
  angle: f64 = 0;
  scale: f64 = 1;
  vx: f64 = 0;
  vy: f64 = 0;
  spin: f64 = 0;
  sensor: bool = false;
  layer: i32 = FIRST_LAYER;
  bounce: f64 = NaN;
  friction: f64 = NaN;
  kick: f64 = 0;
  strength: i32 = 0;
}

export class Move {
  id: i32;
  x: f64;
  y: f64;
  angle: f64;
}

export class Carve {
  x: f64;
  y: f64;
  radius: f64;
  strength: i32;
}

export class BallChanges {
  ids!: Int32Array;
  balls!: Float32Array;
  kinds!: Uint8Array;
}

export class Edits {
  gravity: f64[] | null = null;
  cells: Int32Array | null = null;
  cellLayers: Int32Array | null = null;
  carve: Carve[] | null = null;
  bodies: Body[] | null = null;
  move: Move[] | null = null;
  set: BallChanges | null = null;
  add: Float32Array | null = null;
  addKinds: Uint8Array | null = null;
  recycle: Object | null = null;
}

export class CastOptions {
  mask: i32 = ALL_LAYERS;
  radius: f64 = 0;
  edges: bool = false;
  solid: bool = false;
}
