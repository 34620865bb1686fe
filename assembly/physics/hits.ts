// Hits judged on the lines drawn: a swept point against bodies, and a body against a body.

import {
  BODY_GROUP,
  BOTTOM_RIGHT,
  Bodies,
  Body,
  GROUP_BYTES,
  roughPoint,
  TOP_LEFT,
} from "./bodies";
import { firstCrossing, MISS } from "./crossing";
import { pick } from "./pick";

@unmanaged
export class Hit {
  /** The index of the body, or -1 for a miss. */
  body: i32;
  /** The fraction of the sweep travelled. */
  along: f32;
}

const HIT = changetype<Hit>(memory.data(offsetof<Hit>()));

/** The fraction of the way from (x1, y1) to (x2, y2) at which a line is crossed, or `MISS`. */
export function sweepBody(body: Body, x1: f32, y1: f32, x2: f32, y2: f32): f32 {
  // Turning the sweep into the body's frame is cheaper than turning every segment out of it.
  const cos = body.cos;
  const sin = body.sin;
  const x = x1 - body.x;
  const y = y1 - body.y;
  const dx = x2 - x1;
  const dy = y2 - y1;
  return inline.always(
    firstCrossing(
      body.outline,
      x * cos + y * sin,
      y * cos - x * sin,
      dx * cos + dy * sin,
      dy * cos - dx * sin,
    ),
  );
}

/** The nearest body crossed, and the lowest index of equals. Valid until the next call. */
export function sweepBodies(bodies: Bodies, x1: f32, y1: f32, x2: f32, y2: f32): Hit {
  const left = pick(x1, x2, x1 < x2);
  const right = pick(x2, x1, x1 < x2);
  const top = pick(y1, y2, y1 < y2);
  const bottom = pick(y2, y1, y1 < y2);
  let nearestBody = -1;
  let nearest = MISS;
  for (let first = 0; first < bodies.count; first += 64) {
    const count = min(bodies.count - first, 64);
    let near = ASC_FEATURE_SIMD
      ? nearBoxByFours(bodies, first, count, left, top, right, bottom)
      : nearBox(bodies, first, count, left, top, right, bottom);
    for (; near; near &= near - 1) {
      const index = first + i32(ctz(near));
      const body = bodies.at(index);
      // Both builds must try the very same bodies.
      if (ASC_FEATURE_SIMD && !inline.always(body.meets(left, top, right, bottom))) continue;
      const along = inline.always(sweepBody(body, x1, y1, x2, y2));
      nearestBody = select(index, nearestBody, along < nearest);
      nearest = pick(along, nearest, along < nearest);
    }
  }
  HIT.body = nearestBody;
  HIT.along = nearest;
  return HIT;
}

/** Whether a line of one body crosses a line of the other. */
export function touching(one: Body, other: Body): bool {
  const reach = one.outline.reach;
  if (!other.meets(one.x - reach, one.y - reach, one.x + reach, one.y + reach)) return false;
  const cos = one.cos;
  const sin = one.sin;
  for (let index = 0; index < one.outline.count; index++) {
    const segment = one.outline.segment(index);
    const x1 = one.x + segment.x1 * cos - segment.y1 * sin;
    const y1 = one.y + segment.x1 * sin + segment.y1 * cos;
    const x2 = one.x + segment.x2 * cos - segment.y2 * sin;
    const y2 = one.y + segment.x2 * sin + segment.y2 * cos;
    if (sweepBody(other, x1, y1, x2, y2) !== MISS) return true;
  }
  return false;
}

/** One bit for each of up to 64 bodies that may cross the box. */
function nearBox(
  bodies: Bodies,
  first: i32,
  count: i32,
  left: f32,
  top: f32,
  right: f32,
  bottom: f32,
): u64 {
  let near: u64 = 0;
  for (let index = 0; index < count; index++) {
    if (bodies.at(first + index).meets(left, top, right, bottom)) near |= u64(1) << u64(index);
  }
  return near;
}

/** It may also name a body that is only almost near. */
function nearBoxByFours(
  bodies: Bodies,
  first: i32,
  count: i32,
  left: f32,
  top: f32,
  right: f32,
  bottom: f32,
): u64 {
  const from = i32x4.splat(roughPoint(left, top));
  const to = i32x4.splat(roughPoint(right, bottom));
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

/** A lane is zero where the body's box meets the one between two rough points. */
function fourApart(lanes: usize, from: v128, to: v128): v128 {
  return v128.or(
    i16x8.gt_s(v128.load(lanes, TOP_LEFT), to),
    i16x8.gt_s(from, v128.load(lanes, BOTTOM_RIGHT)),
  );
}
