// Works out, from a record of `KindField`, all that a tick needs to know of a kind of ball.

import { Pointer } from "../../core/arrays";
import { ALL_LAYERS, FIRST_LAYER, KIND_SIZE, KindField, OnHit } from "./contract";
import { anyLaterEdition } from "./edition";
import { Kind, Motion, RESTING } from "./kind";
import { cosine, least, most, sine } from "./maths";
import {
  DRIFT_GRAINS,
  ROUGH_GRAINS,
  ROUGH_SHARE,
  STANDOFF_GRAINS,
  STOPPED_GRAINS,
} from "./tolerances";
import { World } from "./world";

/** Faster than any ball, and its square is still an f32. */
const UNLIMITED: f32 = 1e18;

/** Takes a record of `KindField`. `motion` and `solids` must be in place. */
export function defineKind(world: World, kind: Kind, record: Pointer<f64>): void {
  const cells = world.cells;
  const radius = record[KindField.radius];
  kind.standoff = most(radius, STANDOFF_GRAINS * world.grain);
  kind.radius = radius > 0 ? kind.standoff : 0;
  kind.leeway = kind.standoff + DRIFT_GRAINS * world.grain;
  kind.bounce = record[KindField.bounce];
  kind.friction = record[KindField.friction];
  kind.weight = record[KindField.weight];
  kind.damage = i32(record[KindField.damage]);
  kind.onHit = i32(record[KindField.onHit]);
  kind.layer = i32(record[KindField.layer]);
  kind.mask = i32(record[KindField.mask]);
  kind.paints = i32(record[KindField.paints]);
  kind.reports = record[KindField.reports] !== 0;

  const isPlain = kind.onHit === OnHit.bounce && kind.friction === 0;
  const isSmall = kind.radius <= least(cells.cellWidth, cells.cellHeight);
  kind.hops = isPlain && isSmall && !kind.solids.walls;
  kind.ricochets = kind.onHit === OnHit.bounce;
  kind.plainBounce = isPlain ? kind.bounce : -1;

  world.fitStops(kind.stops, kind.radius);
  kind.downY = 1;
  kind.motion.maxSpeed = UNLIMITED;
  kind.motion.margin = f32(kind.standoff + ROUGH_GRAINS * world.grain);
  if (anyLaterEdition) defineSteering(kind, record, world.grain);
}

function defineSteering(kind: Kind, record: Pointer<f64>, grain: f64): void {
  const motion = kind.motion;
  const drag = record[KindField.drag];
  const turn = record[KindField.turn];
  const maxSpeed = record[KindField.maxSpeed];
  kind.turns = turn !== 0;
  kind.isSteered = kind.turns || drag > 0 || maxSpeed > 0;
  motion.oneX = motion.oneY = 1;
  motion.keepX = motion.keepY = f32(cosine(turn) * (1 - drag));
  motion.swerveY = f32(sine(turn) * (1 - drag));
  motion.swerveX = -motion.swerveY;
  motion.stopX = motion.stopY = drag > 0 ? f32(STOPPED_GRAINS * grain) : 0;
  if (maxSpeed > 0) motion.maxSpeed = f32(maxSpeed);
  motion.bend = kind.isSteered ? f32(abs(turn) + drag + 2 * ROUGH_SHARE) : 0;
  memory.copy(changetype<usize>(motion) + RESTING, changetype<usize>(motion), offsetof<Motion>());
}

const USUAL = changetype<Pointer<f64>>(memory.data(KIND_SIZE * sizeof<f64>(), 8));

/** A record of `KindField` with every default. It is good until the next call. */
export function usualKind(radius: f64): Pointer<f64> {
  USUAL[KindField.radius] = radius;
  USUAL[KindField.bounce] = USUAL[KindField.weight] = USUAL[KindField.damage] = 1;
  USUAL[KindField.layer] = FIRST_LAYER;
  USUAL[KindField.mask] = ALL_LAYERS;
  return USUAL;
}
