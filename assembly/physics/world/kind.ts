import { Pointer } from "../../core/arrays";
import { Box } from "./box";
import { ALL_LAYERS, FIRST_LAYER, KIND_SIZE, KindField, OnHit } from "./contract";
import { anyLaterEdition } from "./edition";
import { cosine, least, lengthOf, most, sine } from "./maths";
import { Solids } from "./solids";
import {
  DRIFT_GRAINS,
  ROUGH_GRAINS,
  ROUGH_SHARE,
  STANDOFF_GRAINS,
  STOPPED_GRAINS,
} from "./tolerances";
import { World } from "./world";

/**
 * How a ball's velocity changes in a tick, for the passes over all the balls. The first four rows
 * each line up with a ball's x, y, vx and vy.
 */
@unmanaged
export class Motion {
  oneX: f32;
  oneY: f32;
  /** What drag and turning keep of each part of the velocity, and what they give it of the other. */
  keepX: f32;
  keepY: f32;
  /** This and the other gaps hold zeros, which leave a ball's place as it is. */
  gap1: u64;
  swerveX: f32;
  swerveY: f32;
  gap2: u64;
  /** Any slower than this, a part becomes 0. */
  stopX: f32;
  stopY: f32;
  gap3: u64;
  pullX: f32;
  pullY: f32;

  maxSpeed: f32;
  /** The ball's radius, for the rough tests. */
  margin: f32;
  /** A tick changes the velocity by at most `pull`, and `bend` of the speed besides. */
  pull: f32;
  bend: f32;
}

/** A kind has two motions: its own, and at this offset that of a ball which something holds up. */
export const RESTING = 128;
export const MOTIONS_SHIFT = 8;

/** Faster than any ball, and its square is still an f32. */
const UNLIMITED: f32 = 1e18;

@unmanaged
export class Kind {
  /** How far its centre stays from a cell, and from a line. */
  radius: f64;
  standoff: f64;
  /** A coasting ball is looked for this far from its centre, to allow for rounding on the way. */
  leeway: f64;
  bounce: f64;
  friction: f64;
  weight: f64;
  /** Its share of gravity, that share's size, and its direction. With none, down is down. */
  pullX: f64;
  pullY: f64;
  pull: f64;
  downX: f64;
  downY: f64;
  damage: i32;
  onHit: OnHit;
  layer: i32;
  mask: i32;
  paints: i32;
  reports: bool;
  turns: bool;
  /** Whether drag, turning or a top speed change its velocity. */
  isSteered: bool;
  /** Whether it is small enough, and its cells and bounces plain enough, for `hop`. */
  hops: bool;
  /** The same for `ricochet`. */
  ricochets: bool;
  motion: Motion;
  /** The cells that it meets. */
  solids: Solids;

  /** Where the closed edges stop its centre. */
  get stops(): Box {
    return changetype<Box>(changetype<usize>(this) + offsetof<Kind>());
  }

  get pierces(): bool {
    return anyLaterEdition && this.onHit === OnHit.pierce;
  }

  /** Whether it coasts along a straight line, or a parabola that opens up or down. */
  get isBallistic(): bool {
    return !anyLaterEdition || (!this.isSteered && this.pullX === 0);
  }

  /** Whether it meets a body with these. The mask of all layers meets even one that is on none. */
  @inline
  meets(layer: i32, mask: i32): bool {
    const isSought = i32((layer & this.mask) !== 0) | i32(this.mask === ALL_LAYERS);
    return (i32((mask & this.layer) !== 0) & isSought) !== 0;
  }

  /** Gravity's part along a normal. */
  pullAlong(normalX: f64, normalY: f64): f64 {
    return anyLaterEdition ? this.pullX * normalX + this.pullY * normalY : 0;
  }

  /** Takes a record of `KindField`. `motion` and `solids` must be in place. */
  define(world: World, record: Pointer<f64>): void {
    const cells = world.cells;
    const radius = record[KindField.radius];
    this.standoff = most(radius, STANDOFF_GRAINS * world.grain);
    this.radius = radius > 0 ? this.standoff : 0;
    this.leeway = this.standoff + DRIFT_GRAINS * world.grain;
    this.bounce = record[KindField.bounce];
    this.friction = record[KindField.friction];
    this.weight = record[KindField.weight];
    this.damage = i32(record[KindField.damage]);
    this.onHit = i32(record[KindField.onHit]);
    this.layer = i32(record[KindField.layer]);
    this.mask = i32(record[KindField.mask]);
    this.paints = i32(record[KindField.paints]);
    this.reports = record[KindField.reports] !== 0;

    const isPlain = this.onHit === OnHit.bounce && this.friction === 0;
    const isSmall = this.radius <= least(cells.cellWidth, cells.cellHeight);
    this.hops = isPlain && isSmall && !this.solids.walls;
    this.ricochets = isPlain && radius > 0;

    world.fitStops(this.stops, this.radius);
    this.downY = 1;
    this.motion.maxSpeed = UNLIMITED;
    this.motion.margin = f32(this.standoff + ROUGH_GRAINS * world.grain);
    if (anyLaterEdition) this.defineSteering(record, world.grain);
  }

  setGravity(x: f32, y: f32): void {
    const motion = this.motion;
    this.pullX = motion.pullX = f32(x * this.weight) + 0;
    this.pullY = motion.pullY = f32(y * this.weight) + 0;
    this.pull = lengthOf(this.pullX, this.pullY);
    this.downX = this.pull > 0 ? this.pullX / this.pull : 0;
    this.downY = this.pull > 0 ? this.pullY / this.pull : 1;
    motion.pull = f32(this.pull);
  }

  private defineSteering(record: Pointer<f64>, grain: f64): void {
    const motion = this.motion;
    const drag = record[KindField.drag];
    const turn = record[KindField.turn];
    const maxSpeed = record[KindField.maxSpeed];
    this.turns = turn !== 0;
    this.isSteered = this.turns || drag > 0 || maxSpeed > 0;
    motion.oneX = motion.oneY = 1;
    motion.keepX = motion.keepY = f32(cosine(turn) * (1 - drag));
    motion.swerveY = f32(sine(turn) * (1 - drag));
    motion.swerveX = -motion.swerveY;
    motion.stopX = motion.stopY = drag > 0 ? f32(STOPPED_GRAINS * grain) : 0;
    if (maxSpeed > 0) motion.maxSpeed = f32(maxSpeed);
    motion.bend = this.isSteered ? f32(abs(turn) + drag + ROUGH_SHARE) : 0;
    memory.copy(changetype<usize>(motion) + RESTING, changetype<usize>(motion), offsetof<Motion>());
  }
}

export const KIND_BYTES = i32(offsetof<Kind>() + offsetof<Box>());

const USUAL = changetype<Pointer<f64>>(memory.data(KIND_SIZE * sizeof<f64>(), 8));

/** A record of `KindField` with every default. It is good until the next call. */
export function usualKind(radius: f64): Pointer<f64> {
  USUAL[KindField.radius] = radius;
  USUAL[KindField.bounce] = USUAL[KindField.weight] = USUAL[KindField.damage] = 1;
  USUAL[KindField.layer] = FIRST_LAYER;
  USUAL[KindField.mask] = ALL_LAYERS;
  return USUAL;
}
