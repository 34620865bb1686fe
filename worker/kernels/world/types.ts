export type EdgeName = "left" | "right" | "top" | "bottom";

/** A typed array, or a plain one. The typed array is quicker. */
export type Numbers<Typed> = Typed | readonly number[];

/** x1, y1, x2, y2 for each segment, or an exact circle of this radius about the body's origin. */
export type BodyOutline = ArrayLike<number> | { circle: number };

/** What the world's options set for every ball, and a kind may set for its own. */
export interface BallTraits {
  /** 0, the default, is a point. */
  radius?: number;
  /** The share of its speed into a surface that a ball keeps. 1 by default. */
  bounce?: number;
  /**
   * A contact slows a ball along the surface by this share of the push that it gets. 0 by default.
   */
  friction?: number;
  /** The share of its speed that a ball loses in each tick. 0 by default. */
  drag?: number;
  /** In units a tick. A ball that is any faster is slowed to this. */
  maxSpeed?: number;
}

export interface BallKind extends BallTraits {
  /** Its share of gravity. 1 by default. */
  weight?: number;
  /** The radians, clockwise, by which its velocity turns in each tick. */
  turn?: number;
  /**
   * The points that a hit takes from a cell, or from a body that has a `strength`. 1 by default.
   */
  damage?: number;
  /**
   * `"pierce"` goes through all that can break, and hits each thing once, as it enters. It bounces
   * off the rest. `"vanish"` is lost at the first cell, solid body or closed edge that it meets.
   */
  onHit?: "bounce" | "pierce" | "vanish";
  /** The layers that it is on, as bits. 1 by default. */
  layer?: number;
  /** The layers of the bodies and cells that it meets. All by default. */
  mask?: number;
  /** A cell that it hits moves to this layer, from 1 to 255, when the tick ends. */
  paints?: number;
  /** Lists its hits on cells and edges, as `TouchKind.ballCell` and `TouchKind.ballEdge`. */
  reports?: boolean;
}

export interface WorldOptions extends BallTraits {
  columns: number;
  rows: number;
  /** From 0.01 to 10,000, in the host's own units. */
  cellWidth: number;
  cellHeight: number;
  /** Added to each ball's `vy` at the start of each tick. 0 by default. */
  gravity?: number;
  /** A ball that leaves by one of these edges is removed and reported. The others reflect. */
  open?: readonly EdgeName[];
  /** Insets each cell that can break by an eighth of its height at top and bottom. */
  tunnelling?: boolean;
  /** The outlines that a body can have. */
  outlines?: readonly BodyOutline[];
  /** A ball is of kind 0 unless it is given another. A field left out has the world's value. */
  kinds?: readonly BallKind[];
}

/** An outline that moves as it is told. Balls bounce off it. Any other field is ignored. */
export interface Body {
  /** Any whole number from 0 to 16,777,215. */
  id: number;
  /** An index into the world's `outlines`. */
  outline: number;
  x: number;
  y: number;
  /** In radians, clockwise. */
  angle?: number;
  scale?: number;
  /** In units a tick. */
  vx?: number;
  vy?: number;
  /** In radians a tick. */
  spin?: number;
  /** Makes it a paddle: the radians by which a rebound from either end turns towards that end. */
  steer?: number;
  /** It reports the balls that touch it, and lets them through. */
  sensor?: boolean;
  /** The layers that it is on, as bits. 1 by default. */
  layer?: number;
  /** The layers that it meets. All by default. Balls and cells start on layer 1. */
  mask?: number;
  /** Each is used in place of the ball's own. */
  bounce?: number;
  friction?: number;
  /** Speed that it adds along the normal, as a bumper does. */
  kick?: number;
  /**
   * It goes at the hit that takes its last point. Without this, it never breaks. A sensor is hit
   * once by each ball that enters it.
   */
  strength?: number;
}

/** A body gets here by the step's end, hits balls with the speed that this takes, and stops. */
export interface Move {
  /** A body that has already gone is ignored. */
  id: number;
  x?: number;
  y?: number;
  /** It turns the shorter way round. */
  angle?: number;
}

/** Changes balls, which keep their ids and their order. One that has already gone is ignored. */
export interface BallChanges {
  ids: Numbers<Int32Array>;
  /** A record of `BallField` for each id. */
  balls?: Numbers<Float32Array>;
  kinds?: Numbers<Uint8Array>;
}

export interface CastOptions {
  /** The layers of the bodies and cells that the rays meet. All by default. */
  mask?: number;
  /** Casts a ball of this radius. */
  radius?: number;
  /** The closed edges stop a ray too. Its `body` and `cell` are then both -1. */
  edges?: boolean;
  /** A ray that starts inside a closed outline hits it at 0. */
  solid?: boolean;
  /** Whether sensors stop a ray. They do by default. */
  sensors?: boolean;
}

/** Every cell whose centre is in this disc gets the strength. */
export interface Carve {
  x: number;
  y: number;
  radius: number;
  /** 0 digs. */
  strength: number;
}

/** Changes to make before a step's ticks. They are made in the order listed here. */
export interface Edits {
  /** Takes the place of the world's gravity, from now on. */
  gravity?: readonly [x: number, y: number];
  /** Pairs of a cell's index, in reading order, and its strength. */
  cells?: Numbers<Int32Array>;
  /** Pairs of a cell's index and its layers, as bits from 0 to 255. They outlast its breaking. */
  cellLayers?: Numbers<Int32Array>;
  carve?: readonly Carve[];
  /** Ids of balls. One that has already gone is ignored. */
  remove?: Numbers<Int32Array>;
  removeBodies?: readonly number[];
  /** Each is added, or wholly replaces the body that has its id. */
  bodies?: readonly Body[];
  move?: readonly Move[];
  set?: BallChanges;
  /** Records of `BallField`. The new balls come last in the result, each with an id that lasts. */
  add?: Numbers<Float32Array>;
  /** The kind of each ball in `add`. */
  addKinds?: Numbers<Uint8Array>;
  /** A result that is no longer needed. Its buffer is used again. */
  recycle?: WorldStep;
}

export interface WorldStep {
  /** A record of `BallField` for each live ball, oldest first. */
  balls: Float32Array;
  /** The id and the kind of each of those. */
  ids: Int32Array;
  kinds: Uint8Array;
  /** The id that each ball in `add` was given. */
  added: Int32Array;
  /** The cells that balls broke or a carve dug, in the order that they went. */
  broken: Int32Array;
  /** Pairs of a cell that a ball painted and its new layer. */
  painted: Int32Array;
  /** The ids of the balls that left by an open edge, vanished, or for which there was no room. */
  lost: Int32Array;
  /** For each of those, a record of `BallField` that says where it left, and its kind. */
  lostBalls: Float32Array;
  lostKinds: Uint8Array;
  /** A record of `PoseField` for each body, in order of id. */
  bodies: Float32Array;
  /** For each of those, the points that it has left, or 0 if it never breaks. */
  bodyStrengths: Int32Array;
  /** The ids of the bodies that balls broke, in the order that they went. */
  brokenBodies: Int32Array;
  /** Records of `TouchField`, tick by tick. */
  touches: Float32Array;
  /** For each touch, its tick. The step's first is 1, and a touch that an edit made has 0. */
  touchTicks: Int32Array;
  /** For each touch, the points that it took from the cell or the body. */
  touchDamage: Int32Array;
}

/** Round balls, cells that wear away, and bodies drawn as lines. */
export interface World {
  /** Makes the edits, and then plays the ticks. With 0 ticks it only edits. */
  step(ticks?: number, edits?: Edits): WorldStep;
  /** Each cell's strength: 0 is empty, 1 to 254 are the hits left, and 255 never breaks. */
  cells(): Uint8Array;
  /** Each cell's layers, as bits. */
  cellLayers(): Uint8Array;
  /** The cells' outline: x1, y1, x2, y2 for each segment. It may reuse a spent contour's buffer. */
  contour(recycle?: Float32Array): Float32Array;
  /** For each record of `SweepField`, one of `CastField`. A number is a mask for bodies alone. */
  cast(rays: Numbers<Float32Array>, options?: number | CastOptions): Float32Array;
  /** Sixteen hexadecimal digits that cover all of the state. */
  hash(): string;
  snapshot(): Uint8Array;
  /** Takes a snapshot of a world that was made with the same options. */
  restore(snapshot: Uint8Array): void;
  close(): void;
}
