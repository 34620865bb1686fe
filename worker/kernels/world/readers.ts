// A world's results are flat lists of numbers, which are quick to copy and to draw. These turn them
// into plain objects with named fields. The objects are copies, so they outlast `recycle`.

import {
  BALL_SIZE,
  BallField,
  Edge,
  SWEEP_SIZE,
  SweepField,
} from "../../../assembly/core/contract.ts";
import {
  CAST_SIZE,
  CastField,
  POSE_SIZE,
  PoseField,
  TOUCH_SIZE,
  TouchField,
  TouchKind,
} from "../../../assembly/physics/world/contract.ts";
import type { EdgeName, WorldStep } from "./types.ts";

export interface Ball {
  id: number;
  kind: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface BodyPose {
  id: number;
  outline: number;
  x: number;
  y: number;
  angle: number;
  scale: number;
  /** The points that it has left, or 0 if it never breaks. */
  strength: number;
}

/** Where two things met. The normal has length 1, and points towards the ball or the ray. */
interface Meeting {
  x: number;
  y: number;
  normalX: number;
  normalY: number;
}

/**
 * What touched, for each kind of touch. Each is an id, but for a cell's index and an edge's name.
 */
interface Parties {
  [TouchKind.ball]: { ball: number; body: number };
  [TouchKind.body]: { body: number; other: number };
  [TouchKind.cell]: { body: number; cell: number };
  [TouchKind.ballCell]: { ball: number; cell: number };
  [TouchKind.ballEdge]: { ball: number; edge: EdgeName };
}

export type Touch<Kind extends TouchKind = TouchKind> = Kind extends unknown
  ? { kind: Kind; tick: number; damage: number } & Meeting & Parties[Kind]
  : never;

/** `x` and `y` are where the ray stops: for a ray with a radius, that is the middle of its ball. */
export interface RayHit extends Meeting {
  /** Each is -1 if the ray met something else. */
  body: number;
  cell: number;
  /** From 0 at the ray's start to 1 at its end. */
  along: number;
}

function partiesOf(kind: TouchKind, one: number, other: number): Parties[TouchKind] {
  switch (kind) {
    case TouchKind.ball:
      return { ball: one, body: other };
    case TouchKind.body:
      return { body: one, other };
    case TouchKind.cell:
      return { body: one, cell: other };
    case TouchKind.ballCell:
      return { ball: one, cell: other };
    case TouchKind.ballEdge:
      return { ball: one, edge: Edge[other] as EdgeName };
  }
}

/** The live balls, oldest first. With a `kind`, only those. */
export function readBalls({ balls, ids, kinds }: WorldStep, kind?: number): Ball[] {
  return ballsIn(balls, ids, kinds, kind);
}

/** The balls that the step lost, each as it was when it left. With a `kind`, only those. */
export function readLost({ lostBalls, lost, lostKinds }: WorldStep, kind?: number): Ball[] {
  return ballsIn(lostBalls, lost, lostKinds, kind);
}

/** The records of one kind of ball, still as a flat list, such as the tube's `dots` takes. */
export function ballsOfKind({ balls, kinds }: WorldStep, kind: number): Float32Array {
  const records = new Float32Array(balls.length);
  let end = 0;
  for (let ball = 0; ball < kinds.length; ball++) {
    if (kinds[ball] !== kind) continue;
    for (let field = 0; field < BALL_SIZE; field++)
      records[end++] = balls[ball * BALL_SIZE + field];
  }
  return records.subarray(0, end);
}

/** The bodies, in order of id. */
export function readPoses({ bodies, bodyStrengths }: WorldStep): BodyPose[] {
  return Array.from(bodyStrengths, (strength, body) => {
    const at = body * POSE_SIZE;
    return {
      id: bodies[at + PoseField.id],
      outline: bodies[at + PoseField.outline],
      x: bodies[at + PoseField.x],
      y: bodies[at + PoseField.y],
      angle: bodies[at + PoseField.angle],
      scale: bodies[at + PoseField.scale],
      strength,
    };
  });
}

/** The step's touches, tick by tick. With a `kind`, only those. */
export function readTouches<Kind extends TouchKind = TouchKind>(
  { touches, touchTicks, touchDamage }: WorldStep,
  kind?: Kind,
): Touch<Kind>[] {
  const found: object[] = [];
  for (let touch = 0; touch < touchTicks.length; touch++) {
    const at = touch * TOUCH_SIZE;
    const its: TouchKind = touches[at + TouchField.kind];
    if (kind !== undefined && its !== kind) continue;
    found.push({
      kind: its,
      tick: touchTicks[touch],
      damage: touchDamage[touch],
      x: touches[at + TouchField.x],
      y: touches[at + TouchField.y],
      normalX: touches[at + TouchField.normalX],
      normalY: touches[at + TouchField.normalY],
      ...partiesOf(its, touches[at + TouchField.one], touches[at + TouchField.other]),
    });
  }
  return found as Touch<Kind>[];
}

/** For each ray, what it met, or `undefined` for a miss. `casts` is what `cast(rays)` returned. */
export function readCasts(rays: ArrayLike<number>, casts: Float32Array): (RayHit | undefined)[] {
  return Array.from({ length: casts.length / CAST_SIZE }, (_, ray) => {
    const at = ray * CAST_SIZE;
    const along = casts[at + CastField.along];
    if (along === Number.POSITIVE_INFINITY) return undefined;
    const between = (start: SweepField, end: SweepField): number =>
      rays[ray * SWEEP_SIZE + start] * (1 - along) + rays[ray * SWEEP_SIZE + end] * along;
    return {
      body: casts[at + CastField.body],
      cell: casts[at + CastField.cell],
      along,
      x: between(SweepField.x1, SweepField.x2),
      y: between(SweepField.y1, SweepField.y2),
      normalX: casts[at + CastField.normalX],
      normalY: casts[at + CastField.normalY],
    };
  });
}

function ballsIn(records: Float32Array, ids: Int32Array, kinds: Uint8Array, kind?: number): Ball[] {
  const found: Ball[] = [];
  for (let ball = 0; ball < ids.length; ball++) {
    if (kind !== undefined && kinds[ball] !== kind) continue;
    const at = ball * BALL_SIZE;
    found.push({
      id: ids[ball],
      kind: kinds[ball],
      x: records[at + BallField.x],
      y: records[at + BallField.y],
      vx: records[at + BallField.vx],
      vy: records[at + BallField.vy],
    });
  }
  return found;
}
