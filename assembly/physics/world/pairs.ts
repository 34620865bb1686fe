// Arithmetic on two balls at a time, in f64, for the SIMD build.

import { BALL_BYTES } from "./balls";
import { interleaved } from "./lanes";

/** A field of two balls that lie side by side. */
export function fieldOf(balls: usize, offset: usize): v128 {
  const fields = inline.always(interleaved(v128.load(balls), v128.load(balls, BALL_BYTES), offset));
  return f64x2.promote_low_f32x4(offset & 4 ? v128.shuffle<f64>(fields, fields, 1, 1) : fields);
}

/** Stores two balls. As in `Ball.set`, adding zero turns -0 into 0. */
export function storeTwo(balls: usize, x: v128, y: v128, vx: v128, vy: v128): void {
  const places = inline.always(interleave(x, y));
  const speeds = inline.always(interleave(vx, vy));
  v128.store(balls, v128.shuffle<f64>(places, speeds, 0, 2));
  v128.store(balls, v128.shuffle<f64>(places, speeds, 1, 3), BALL_BYTES);
}

function interleave(x: v128, y: v128): v128 {
  const mixed = v128.shuffle<f32>(
    f32x4.demote_f64x2_zero(x),
    f32x4.demote_f64x2_zero(y),
    0,
    4,
    1,
    5,
  );
  return f32x4.add(mixed, f32x4.splat(0));
}

/** An f64 of two records. The compiler shares the loads of two that fill a multiple of 16 bytes. */
export function both(one: usize, other: usize, offset: usize): v128 {
  const first = v128.load(one + (offset & ~15));
  const second = v128.load(other + (offset & ~15));
  if (offset & 8) return v128.shuffle<f64>(first, second, 1, 3);
  return v128.shuffle<f64>(first, second, 0, 2);
}

export function add(one: v128, other: v128): v128 {
  return f64x2.add(one, other);
}

export function sub(one: v128, other: v128): v128 {
  return f64x2.sub(one, other);
}

export function mul(one: v128, other: v128): v128 {
  return f64x2.mul(one, other);
}

export function square(value: v128): v128 {
  return f64x2.mul(value, value);
}

export function dot(x: v128, y: v128, otherX: v128, otherY: v128): v128 {
  return add(mul(x, otherX), mul(y, otherY));
}
