// The quick passes over all the balls. Each may run past the last ball, as lists allow.

import { BALL_BYTES, Ball, Balls } from "./balls";
import { Motion } from "./kind";
import { atMost, column, dot, gather, LANES, splat, times } from "./lanes";
import { LOT } from "./list";
import { ROUGH_SHARE } from "./tolerances";
import { World } from "./world";

/** A bit for each ball of a lot that has a countdown at 0. */
export function dueIn(balls: Balls, first: i32): u64 {
  return zerosIn(balls.gridTicks.items + first, balls.sceneryTicks.items + first);
}

/** A bit for each of a lot of places at which either list of bytes has a 0. */
export function zerosIn(one: usize, other: usize): u64 {
  let zeros: u64 = 0;
  if (ASC_FEATURE_SIMD) {
    zeros = zerosInSixteen(one, other) | (zerosInSixteen(one + 16, other + 16) << 16);
    zeros |= zerosInSixteen(one + 32, other + 32) << 32;
    return zeros | (zerosInSixteen(one + 48, other + 48) << 48);
  }
  for (let at = 0; at < LOT; at += 8) {
    const tops = ~(nonzeroTops(load<u64>(one + at)) & nonzeroTops(load<u64>(other + at))) & TOPS;
    // This product gathers the top bit of each byte in the highest one.
    zeros |= (((tops >> 7) * 0x0102040810204080) >> 56) << u64(at);
  }
  return zeros;
}

/** The bits for those balls of a lot that exist, if there are `left` from its first on. */
export function liveIn(left: i32): u64 {
  return (u64(2) << u64(min(left, LOT) - 1)) - 1;
}

function zerosInSixteen(one: usize, other: usize): u64 {
  const lower = i8x16.min_u(v128.load(one), v128.load(other));
  return u64(u32(i8x16.bitmask(i8x16.eq(lower, i8x16.splat(0)))));
}

/** The top bit of each byte of a word. */
const TOPS: u64 = 0x8080808080808080;

function nonzeroTops(bytes: u64): u64 {
  return (((bytes & ~TOPS) + ~TOPS) | bytes) & TOPS;
}

/** Takes a tick from each of these countdowns that has any. */
export function countDown(countdowns: usize, count: i32): void {
  const step = ASC_FEATURE_SIMD ? 16 : 8;
  for (let at = countdowns; at < countdowns + count; at += step) {
    if (ASC_FEATURE_SIMD) v128.store(at, i8x16.sub_sat_u(v128.load(at), i8x16.splat(1)));
    else store<u64>(at, load<u64>(at) - (nonzeroTops(load<u64>(at)) >> 7));
  }
}

/** Moves balls as if nothing were in their way. */
export function coast(records: usize, count: i32): void {
  const end = records + count * BALL_BYTES;
  for (let at = records; at < end; at += (ASC_FEATURE_SIMD ? 4 : 1) * BALL_BYTES) {
    if (ASC_FEATURE_SIMD) {
      // A second load brings a velocity under its place, with zeros beside it, for less than a
      // shuffle.
      v128.store(at, f32x4.add(v128.load(at), v128.load64_zero(at, 8)));
      v128.store(at, f32x4.add(v128.load(at, 16), v128.load64_zero(at, 24)), 16);
      v128.store(at, f32x4.add(v128.load(at, 32), v128.load64_zero(at, 40)), 32);
      v128.store(at, f32x4.add(v128.load(at, 48), v128.load64_zero(at, 56)), 48);
    } else coastOne(changetype<Ball>(at));
  }
}

export function coastOne(ball: Ball): void {
  ball.x += ball.vx;
  ball.y += ball.vy;
}

/**
 * Gives balls their velocities for this tick: drag and turning, then gravity, then the top speed.
 */
export function accelerate(world: World, first: i32, count: i32): void {
  const balls = world.balls;
  const motions = world.motions;
  const end = changetype<usize>(balls.at(first + count));
  let at = changetype<usize>(balls.at(first));
  let motion = balls.motions.at(first);
  if (world.steers) {
    for (; at < end; at += BALL_BYTES, motion += sizeof<u16>())
      inline.always(steer(at, motions + load<u16>(motion)));
    if (world.capsSpeed) {
      if (ASC_FEATURE_SIMD) capSpeeds<v128>(world, first, count);
      else capSpeeds<f32>(world, first, count);
    }
  } else if (world.hasGravity) {
    for (; at < end; at += 4 * BALL_BYTES, motion += 4 * sizeof<u16>()) {
      pull(at, motions + load<u16>(motion));
      pull(at + BALL_BYTES, motions + load<u16>(motion, 2));
      pull(at + 2 * BALL_BYTES, motions + load<u16>(motion, 4));
      pull(at + 3 * BALL_BYTES, motions + load<u16>(motion, 6));
    }
  }
}

/** Few balls are over their top speed at any time, so a set of lanes is first asked together. */
function capSpeeds<Lanes>(world: World, first: i32, count: i32): void {
  const balls = world.balls;
  const motions = world.motions;
  const records = balls.records.items;
  const offsets = balls.motions.items;
  const allowance = splat<Lanes>(f32(1 + ROUGH_SHARE / 2));
  for (let place = first, end = first + count; place < end; place += LANES) {
    const at = offsets + place * sizeof<u16>();
    const a = motions + load<u16>(at);
    const b = motions + load<u16>(at, 2);
    const c = motions + load<u16>(at, 4);
    const top = gather<Lanes>(a, b, c, motions + load<u16>(at, 6), offsetof<Motion>("maxSpeed"));
    const vx = inline.always(column<Lanes>(records + place * BALL_BYTES, 2));
    const vy = inline.always(column<Lanes>(records + place * BALL_BYTES, 3));
    let over = atMost(times(times(top, top), allowance), dot(vx, vy, vx, vy));
    for (; over; over &= over - 1) {
      const fast = place + ctz(over);
      capSpeed(balls.at(fast), changetype<Motion>(motions + balls.motionOf(fast)));
    }
  }
}

/** `accelerate` for a ball that has had the rest of it, but was taken to be held up. */
export function restoreWeight(ball: Ball, motion: Motion): void {
  pull(changetype<usize>(ball), changetype<usize>(motion));
  capSpeed(ball, motion);
}

export function capSpeed(ball: Ball, motion: Motion): void {
  const square = ball.vx * ball.vx + ball.vy * ball.vy;
  // The allowance for rounding means that doing this twice is the same as doing it once.
  if (square <= motion.maxSpeed * motion.maxSpeed * f32(1 + ROUGH_SHARE)) return;
  const share = motion.maxSpeed / sqrt<f32>(square);
  ball.vx = ball.vx * share + 0;
  ball.vy = ball.vy * share + 0;
}

// Where the rows of a `Motion` start.
const KEEP = 0;
const SWERVE = 16;
const STOP = 32;
const PULL = 48;

function pull(record: usize, motion: usize): void {
  if (ASC_FEATURE_SIMD) v128.store(record, f32x4.add(v128.load(record), v128.load(motion, PULL)));
  else {
    changetype<Ball>(record).vx += changetype<Motion>(motion).pullX;
    changetype<Ball>(record).vy += changetype<Motion>(motion).pullY;
  }
}

function steer(record: usize, address: usize): void {
  const ball = changetype<Ball>(record);
  const motion = changetype<Motion>(address);
  if (ASC_FEATURE_SIMD) {
    const old = v128.load(record);
    const kept = f32x4.mul(old, v128.load(address, KEEP));
    const swerve = f32x4.mul(v128.shuffle<f32>(old, old, 0, 1, 3, 2), v128.load(address, SWERVE));
    const turned = f32x4.add(kept, swerve);
    const moving = v128.and(turned, f32x4.le(v128.load(address, STOP), f32x4.abs(turned)));
    v128.store(record, f32x4.add(moving, v128.load(address, PULL)));
  } else {
    const vx = ball.vx * motion.keepX + ball.vy * motion.swerveX;
    const vy = ball.vy * motion.keepY + ball.vx * motion.swerveY;
    ball.vx = (abs(vx) < motion.stopX ? 0 : vx) + motion.pullX;
    ball.vy = (abs(vy) < motion.stopY ? 0 : vy) + motion.pullY;
  }
}
