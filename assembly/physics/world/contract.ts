// What a world and its TypeScript host must agree on. Both compilers read this file.

/** A cell of this strength never breaks. */
export const UNBREAKABLE = 255;

/** Ids are below this, so that an f32 holds each exactly. */
export const ID_COUNT = 16_777_216;

/** The fastest that a ball may be on each axis, in cells a tick. */
export const TOP_SPEED = 1024;

/** A step that would list more touches than this is stopped. */
export const MOST_TOUCHES = 4_194_304;

/** So is a call that needs more effort than this. A unit is about a nanosecond on a desktop. */
export const MOST_EFFORT = 3_000_000_000;

/** Why a call was stopped before its end. */
export enum Stop {
  none,
  effort,
  touches,
  memory,
}

/** Balls, cells and bodies lie on this layer unless they are given another. */
export const FIRST_LAYER = 1;
export const ALL_LAYERS = -1;

/** The f64 fields of a world's definition. */
export enum WorldField {
  columns,
  rows,
  cellWidth,
  cellHeight,
  gravity,
  /** The `Edge`s through which a ball leaves. */
  open,
  tunnelling,
}
export const WORLD_SIZE = 7;

/** The f64 fields of a kind of ball. A `maxSpeed` or a `paints` of 0 means none. */
export enum KindField {
  radius,
  bounce,
  friction,
  drag,
  maxSpeed,
  weight,
  turn,
  damage,
  onHit,
  layer,
  mask,
  paints,
  reports,
}
export const KIND_SIZE = 13;

export enum OnHit {
  bounce,
  pierce,
  vanish,
}

/** The f32 fields of a body's pose. */
export enum PoseField {
  id,
  outline,
  x,
  y,
  angle,
  scale,
}
export const POSE_SIZE = 6;

/** The f64 fields of a body, as a host puts it and as a snapshot keeps it. */
export enum PutField {
  id,
  outline,
  x,
  y,
  angle,
  scale,
  vx,
  vy,
  spin,
  steer,
  sensor,
  layer,
  mask,
  bounce,
  friction,
  /** `Override`s, as bits. */
  overrides,
  kick,
  /** 0 never breaks. */
  strength,
}
export const PUT_SIZE = 18;
/** The first release had only this many of those fields. The rest are 0 unless they are used. */
export const FIRST_PUT_SIZE = 13;

/** What a body may have of its own, in place of a ball's. */
export enum Override {
  bounce = 1,
  friction = 2,
}

/** The f64 fields of a move. NaN leaves one as it is. */
export enum MoveField {
  id,
  x,
  y,
  angle,
}
export const MOVE_SIZE = 4;

/** The f32 fields of a touch. The normal points from `other` to `one`. */
export enum TouchField {
  kind,
  one,
  other,
  x,
  y,
  normalX,
  normalY,
}
export const TOUCH_SIZE = 7;

export enum TouchKind {
  /** `one` is a ball, and `other` a body. */
  ball,
  /** Both are bodies, and `one` has the lower id. */
  body,
  /** `one` is a body, and `other` a cell. */
  cell,
  /** `one` is a ball whose kind `reports`, and `other` a cell. */
  ballCell,
  /** `one` is such a ball, and `other` an edge: 1 is the left, 2 right, 4 top and 8 bottom. */
  ballEdge,
}

/** The f64 fields that say how to cast rays. */
export enum RayField {
  bodyMask,
  cellMask,
  radius,
  edges,
  solid,
  sensors,
}
export const RAY_SIZE = 6;

/** The f32 fields of what a ray met. Of `body` and `cell`, at least one is -1. */
export enum CastField {
  body,
  cell,
  along,
  normalX,
  normalY,
}
export const CAST_SIZE = 5;

/** The i32 fields that tell a host where a world's lists lie, and how many records each has. */
export enum SummaryField {
  balls,
  ids,
  kinds,
  ballCount,
  added,
  addedCount,
  broken,
  brokenCount,
  painted,
  paintedCount,
  lost,
  lostBalls,
  lostKinds,
  lostCount,
  poses,
  bodyStrengths,
  bodyCount,
  /** How many of those cost anything in a tick. */
  looseCount,
  brokenBodies,
  brokenBodyCount,
  touches,
  touchTicks,
  touchDamage,
  touchCount,
  cells,
  cellLayers,
  /** How many cells are on other layers than the first alone. */
  layeredCount,
  /** Two f32s: x and y. */
  gravity,
  /** Counts the ids given out. After twice `ID_COUNT` it goes back to `ID_COUNT`. */
  issued,
  /** A `Stop`. */
  stop,
}
export const SUMMARY_SIZE = 30;

/** The i32 fields of a state to restore: counts, and addresses. Kinds and layers may be 0. */
export enum StateField {
  issued,
  balls,
  ids,
  kinds,
  ballCount,
  bodies,
  bodyCount,
  cells,
  cellLayers,
}
export const STATE_SIZE = 9;

/** The i32 fields that say where a contour's segments lie. They are the first two of a `List`. */
export enum ContourField {
  segments,
  count,
}

export const MOST_BODIES = 16384;
