// Arithmetic on `Lanes`, which is either `v128` or `f32`. The rough tests are written once with
// these, and take four balls at a time in the SIMD build and one in the other.
//
// Their loops are `do` loops. V8 moves sums that never change out of such a loop, but into a `for`
// loop, which then takes half as long again. A pass too many only works on stale numbers.

export const LANES = ASC_FEATURE_SIMD ? 4 : 1;

export function splat<Lanes>(value: f32): Lanes {
  if (isVector<Lanes>()) return f32x4.splat(value);
  return value;
}

export function plus<Lanes>(one: Lanes, other: Lanes): Lanes {
  if (isVector<Lanes>()) return f32x4.add(one, other);
  return one + other;
}

export function minus<Lanes>(one: Lanes, other: Lanes): Lanes {
  if (isVector<Lanes>()) return f32x4.sub(one, other);
  return one - other;
}

export function times<Lanes>(one: Lanes, other: Lanes): Lanes {
  if (isVector<Lanes>()) return f32x4.mul(one, other);
  return one * other;
}

export function over<Lanes>(one: Lanes, other: Lanes): Lanes {
  if (isVector<Lanes>()) return f32x4.div(one, other);
  return one / other;
}

export function lower<Lanes>(one: Lanes, other: Lanes): Lanes {
  if (isVector<Lanes>()) return f32x4.pmin(one, other);
  return other < one ? other : one;
}

export function higher<Lanes>(one: Lanes, other: Lanes): Lanes {
  if (isVector<Lanes>()) return f32x4.pmax(one, other);
  return one < other ? other : one;
}

/** V8 builds the mask for `f32x4.abs` afresh at every use, and loading it costs less. */
const ALL_BUT_SIGNS = memory.data<i32>([0x7fffffff, 0x7fffffff, 0x7fffffff, 0x7fffffff], 16);

export function size<Lanes>(value: Lanes): Lanes {
  if (isVector<Lanes>()) return v128.and(value, v128.load(ALL_BUT_SIGNS));
  return abs(value);
}

export function root<Lanes>(value: Lanes): Lanes {
  if (isVector<Lanes>()) return f32x4.sqrt(value);
  return sqrt(value);
}

export function dot<Lanes>(x: Lanes, y: Lanes, otherX: Lanes, otherY: Lanes): Lanes {
  return plus(times(x, otherX), times(y, otherY));
}

/** `value`, with its sign turned over where `by` is negative. */
export function signed<Lanes>(value: Lanes, by: Lanes): Lanes {
  if (isVector<Lanes>()) return v128.xor(value, v128.xor(by, f32x4.abs(by)));
  return value * copysign<f32>(1, by);
}

/** `value` where `one` is below `other`, and elsewhere 0. */
export function ifBelow<Lanes>(one: Lanes, other: Lanes, value: Lanes): Lanes {
  if (isVector<Lanes>()) return v128.and(f32x4.lt(one, other), value);
  return one < other ? value : 0;
}

/** `value` where `one` differs from `other`, and elsewhere 0. */
export function ifUnequal<Lanes>(one: Lanes, other: Lanes, value: Lanes): Lanes {
  if (isVector<Lanes>()) return v128.andnot(value, f32x4.eq(one, other));
  return one !== other ? value : 0;
}

/** `value`, with `low` in place of its low 16 bits. */
export function withLowHalf<Lanes>(value: Lanes, low: i32): Lanes {
  if (isVector<Lanes>()) return v128.or(v128.and(value, i32x4.splat(~0xffff)), i32x4.splat(low));
  return reinterpret<f32>((reinterpret<i32>(value) & ~0xffff) | low);
}

/** The number of each lane. */
export function laneNumbers<Lanes>(): Lanes {
  if (isVector<Lanes>()) return f32x4(0, 1, 2, 3);
  return 0;
}

/** A bit for each lane in which `one` is at most `other`. */
export function atMost<Lanes>(one: Lanes, other: Lanes): i32 {
  if (isVector<Lanes>()) return i32x4.bitmask(f32x4.le(one, other));
  return i32(one <= other);
}

/** Adding this to a number from 0 to 65,535 leaves the nearest whole one in the sum's low bits. */
export const ROUNDER: f32 = 12_582_912;

/** Reads back one lane of a stored sum with `ROUNDER`. */
export function wholeAt(sums: usize, lane: i32): i32 {
  return load<u16>(sums + lane * sizeof<f32>());
}

/** The f32 at an offset in each of four records. With one lane, only the first is read. */
export function gather<Lanes>(a: usize, b: usize, c: usize, d: usize, offset: usize): Lanes {
  if (!isVector<Lanes>()) return load<f32>(a + offset);
  const two = v128.load32_lane(b + offset, v128.load32_zero(a + offset), 1);
  return v128.load32_lane(d + offset, v128.load32_lane(c + offset, two, 2), 3);
}

/**
 * The same, for one of four f32s that lie side by side from a multiple of 16 bytes. It is the
 * quicker where all four are read together, because the compiler then shares their loads and
 * shuffles.
 */
export function transposed<Lanes>(a: usize, b: usize, c: usize, d: usize, offset: usize): Lanes {
  if (!isVector<Lanes>()) return load<f32>(a + offset);
  const row = offset & ~15;
  const near = inline.always(interleaved(v128.load(a + row), v128.load(b + row), offset));
  const far = inline.always(interleaved(v128.load(c + row), v128.load(d + row), offset));
  return offset & 4 ? v128.shuffle<f64>(near, far, 1, 3) : v128.shuffle<f64>(near, far, 0, 2);
}

/** The first two fields of two records, or the last two if `offset` is among those, in turns. */
export function interleaved(one: v128, other: v128, offset: usize): v128 {
  if (offset & 8) return v128.shuffle<f32>(one, other, 2, 6, 3, 7);
  return v128.shuffle<f32>(one, other, 0, 4, 1, 5);
}

/** One of the four fields of the balls that lie side by side from `balls` on. */
export function column<Lanes>(balls: usize, field: i32): Lanes {
  return inline.always(transposed<Lanes>(balls, balls + 16, balls + 32, balls + 48, field * 4));
}

/** The bytes that lie side by side from `at` on, as numbers. */
export function bytesAt<Lanes>(at: usize): Lanes {
  if (!isVector<Lanes>()) return f32(load<u8>(at));
  const shorts = i16x8.extend_low_i8x16_u(v128.load32_zero(at));
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(shorts));
}
