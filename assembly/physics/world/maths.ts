// Arithmetic that is the same in both builds, and has no branch for the processor to guess.

/** Further and later than anything in a world. Unlike infinity, it can be multiplied by 0. */
export const NEVER: f64 = 1e30;

/** Adding this leaves a number's nearest integer in the low bits of its sum. */
const ROUNDER: f64 = 6755399441055744.0;

/** `min`, without the cost of its care for NaN. */
export function least(one: f64, other: f64): f64 {
  if (!ASC_FEATURE_SIMD) return other < one ? other : one;
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(one), f64x2.splat(other)), 0);
}

export function most(one: f64, other: f64): f64 {
  if (!ASC_FEATURE_SIMD) return one < other ? other : one;
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(one), f64x2.splat(other)), 0);
}

/** `select`, by a mask. `condition` is 0 or 1. */
export function pick(ifTrue: f64, ifFalse: f64, condition: i32): f64 {
  const otherwise = reinterpret<i64>(ifFalse);
  return reinterpret<f64>(otherwise ^ ((reinterpret<i64>(ifTrue) ^ otherwise) & -i64(condition)));
}

export function clamp(value: f64, low: f64, high: f64): f64 {
  return least(most(value, low), high);
}

/** A quick `floor` for numbers that fit an i32. A whole number may give the one below it. */
export function indexAt(place: f64): i32 {
  return i32(reinterpret<i64>(place - 0.5 + ROUNDER));
}

/** A quick `i32`, for a number that is whole already. */
export function exactly(whole: f64): i32 {
  return i32(reinterpret<i64>(whole + ROUNDER));
}

/** The whole ticks in a time that is not negative. A whole time may give one fewer. */
export function wholeTicks(time: f64): i32 {
  return max(indexAt(time), 0);
}

/** 1 or -1, by the sign bit. */
export function stepOf(value: f64): i32 {
  return i32(reinterpret<i64>(value) >> 63) | 1;
}

/** The ticks that `speed` takes to cover one unit. */
export function slowness(speed: f64): f64 {
  return 1 / most(abs(speed), 1 / NEVER);
}

export function lengthOf(x: f64, y: f64): f64 {
  return sqrt(x * x + y * y);
}

/** The same angle, from -π to π. */
export function wrapped(angle: f64): f64 {
  return angle - nearest(angle / (2 * Math.PI)) * (2 * Math.PI);
}

export function sine(angle: f64): f64 {
  const halfTurns = nearest(angle / Math.PI);
  const rest = angle - halfTurns * Math.PI;
  const square = rest * rest;
  // Taylor's series, to the power of 19. It is within 1e-15 for a quarter turn either way.
  let sum: f64 = -1.0 / 121645100408832000;
  sum = sum * square + 1.0 / 355687428096000;
  sum = sum * square - 1.0 / 1307674368000;
  sum = sum * square + 1.0 / 6227020800;
  sum = sum * square - 1.0 / 39916800;
  sum = sum * square + 1.0 / 362880;
  sum = sum * square - 1.0 / 5040;
  sum = sum * square + 1.0 / 120;
  sum = sum * square - 1.0 / 6;
  return (rest + rest * square * sum) * f64(1 - 2 * (i32(halfTurns) & 1));
}

export function cosine(angle: f64): f64 {
  return angle === 0 ? 1 : sine(angle + Math.PI / 2);
}
