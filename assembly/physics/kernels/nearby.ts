// The quick test: which bodies have a square that meets the box around a sweep. Both versions
// compare the same rough numbers, so they name the same bodies.

import { Pointer } from "../../core/arrays";
import { SweepField } from "../../core/contract";
import { BODY_GROUP, BOTTOM_RIGHT, Bodies, GROUP_BYTES, rough, TOP_LEFT } from "./bodies";

/** A point's travel: a record of `SweepField`. */
export type Sweep = Pointer<f32>;

/** The answer is a word with a bit for each body, so this many are asked about at once. */
export const BODIES_AT_ONCE = 64;

/** Bit 0 stands for the body `first`. */
export function bodiesNear(bodies: Bodies, first: i32, sweep: Sweep): u64 {
  const count = min(bodies.count - first, BODIES_AT_ONCE);
  return ASC_FEATURE_SIMD
    ? inline.always(nearByFours(bodies, first, count, sweep))
    : nearOneByOne(bodies, first, count, sweep);
}

function nearOneByOne(bodies: Bodies, first: i32, count: i32, sweep: Sweep): u64 {
  const x1 = rough(sweep[SweepField.x1]);
  const y1 = rough(sweep[SweepField.y1]);
  const x2 = rough(sweep[SweepField.x2]);
  const y2 = rough(sweep[SweepField.y2]);
  const left = min(x1, x2);
  const top = min(y1, y2);
  const right = max(x1, x2);
  const bottom = max(y1, y2);
  let near: u64 = 0;
  for (let index = 0; index < count; index++) {
    if (bodies.at(first + index).meets(left, top, right, bottom)) near |= u64(1) << u64(index);
  }
  return near;
}

function nearByFours(bodies: Bodies, first: i32, count: i32, sweep: Sweep): u64 {
  // `rough`, on all four coordinates. Narrowed, they make the two ends twice over.
  const bits = v128.load(changetype<usize>(sweep));
  const roughs = v128.xor(i32x4.shr_s(bits, 16), i32x4.shr_u(i32x4.shr_s(bits, 31), 17));
  const ends = i16x8.narrow_i32x4_s(roughs, roughs);
  const start = v128.shuffle<i32>(ends, ends, 0, 0, 0, 0);
  const end = v128.shuffle<i32>(ends, ends, 1, 1, 1, 1);
  const from = i16x8.min_s(start, end);
  const to = i16x8.max_s(start, end);
  let near: u64 = 0;
  let group = changetype<usize>(bodies.at(first));
  for (let index = 0; index < count; index += BODY_GROUP, group += GROUP_BYTES) {
    // Narrowing sixteen answers to bytes moves them out of the vector unit in one go.
    const low = i16x8.narrow_i32x4_s(fourApart(group, from, to), fourApart(group + 16, from, to));
    const high = i16x8.narrow_i32x4_s(
      fourApart(group + 32, from, to),
      fourApart(group + 48, from, to),
    );
    const meet = i8x16.eq(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0));
    near |= u64(i8x16.bitmask(meet)) << u64(index);
  }
  return near;
}

/** A lane is zero where the body's square meets the box between two rough points. */
function fourApart(lanes: usize, from: v128, to: v128): v128 {
  return v128.or(
    i16x8.gt_s(v128.load(lanes, TOP_LEFT), to),
    i16x8.gt_s(from, v128.load(lanes, BOTTOM_RIGHT)),
  );
}
