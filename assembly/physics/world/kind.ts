import { Box } from "./box";
import { ALL_LAYERS, OnHit } from "./contract";
import { anyLaterEdition } from "./edition";
import { lengthOf } from "./maths";
import { Solids } from "./solids";

/**
 * How a ball's velocity changes in a tick, for the passes over all the balls. The first four rows
 * each line up with a ball's x, y, vx and vy.
 */
@unmanaged
export class Motion {
  oneX: f32;
  oneY: f32;
  /**
   * What drag and turning keep of each part of the velocity, and what they give it of the other.
   */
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

@unmanaged
export class Kind {
  /** How far its centre stays from a cell, and from a line. */
  radius: f64;
  standoff: f64;
  /** A coasting ball is looked for this far from its centre, to allow for rounding on the way. */
  leeway: f64;
  bounce: f64;
  /** The same, or below 0 if there is more to its bounces than that. */
  plainBounce: f64;
  friction: f64;
  /** Its share of gravity, that share's size, and its direction. With none, down is down. */
  pullX: f64;
  pullY: f64;
  pull: f64;
  downX: f64;
  downY: f64;
  weight: f64;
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
  /** Whether it bounces off all that it meets. */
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

  setGravity(x: f32, y: f32): void {
    const motion = this.motion;
    this.pullX = motion.pullX = f32(x * this.weight) + 0;
    this.pullY = motion.pullY = f32(y * this.weight) + 0;
    this.pull = lengthOf(this.pullX, this.pullY);
    this.downX = this.pull > 0 ? this.pullX / this.pull : 0;
    this.downY = this.pull > 0 ? this.pullY / this.pull : 1;
    motion.pull = f32(this.pull);
  }
}

export const KIND_BYTES = i32(offsetof<Kind>() + offsetof<Box>());
