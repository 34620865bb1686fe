// Where a swept point first crosses an outline, in the outline's own frame.
//
// Each end of a segment gets two figures: its side of the sweep (a cross product) and its depth
// along it (a dot product). A segment whose ends lie on opposite sides is crossed at the depth
// interpolated to side zero. Touching counts; a segment that lies along the sweep does not.
//
// The two versions do the same f32 operations in the same order, so they agree bit for bit.

import { Outline, SEGMENT_GROUP_BYTES, X1, X2, Y1, Y2 } from "../../core/outline";
import { pick } from "./pick";

export const MISS: f32 = f32.POSITIVE_INFINITY;

/** The fraction of the sweep from (x, y) by (dx, dy) at which it first crosses, or `MISS`. */
export function firstCrossing(outline: Outline, x: f32, y: f32, dx: f32, dy: f32): f32 {
  const fullDepth = dx * dx + dy * dy;
  const depth = ASC_FEATURE_SIMD
    ? inline.always(leastDepthByFours(outline, x, y, dx, dy))
    : leastDepth(outline, x, y, dx, dy);
  // The two versions may pick differently between 0 and -0, hence `abs`.
  return pick(abs(depth) / fullDepth, MISS, (i32(depth <= fullDepth) & i32(fullDepth > 0)) !== 0);
}

function leastDepth(outline: Outline, x: f32, y: f32, dx: f32, dy: f32): f32 {
  let least = MISS;
  for (let index = 0, count = outline.count; index < count; index++) {
    const segment = outline.segment(index);
    const x1 = segment.x1 - x;
    const y1 = segment.y1 - y;
    const x2 = segment.x2 - x;
    const y2 = segment.y2 - y;
    const side1 = dx * y1 - dy * x1;
    const side2 = dx * y2 - dy * x2;
    if (side1 * side2 > 0) continue;
    const depth1 = dx * x1 + dy * y1;
    const depth2 = dx * x2 + dy * y2;
    // Along the sweep this is 0/0, and NaN fails the comparison.
    const depth = depth1 + (side1 / (side1 - side2)) * (depth2 - depth1);
    if (depth >= 0 && depth < least) least = depth;
  }
  return least;
}

function leastDepthByFours(outline: Outline, fromX: f32, fromY: f32, byX: f32, byY: f32): f32 {
  const x = f32x4.splat(fromX);
  const y = f32x4.splat(fromY);
  const dx = f32x4.splat(byX);
  const dy = f32x4.splat(byY);
  const zero = f32x4.splat(0);
  let least = f32x4.splat(MISS);
  let at = outline.firstGroup;
  const last = outline.lastGroup;
  // With the test at the top, V8 would work out the four splats again on every turn.
  do {
    const x1 = f32x4.sub(v128.load(at, X1), x);
    const y1 = f32x4.sub(v128.load(at, Y1), y);
    const x2 = f32x4.sub(v128.load(at, X2), x);
    const y2 = f32x4.sub(v128.load(at, Y2), y);
    const side1 = f32x4.sub(f32x4.mul(dx, y1), f32x4.mul(dy, x1));
    const side2 = f32x4.sub(f32x4.mul(dx, y2), f32x4.mul(dy, x2));
    const depth1 = f32x4.add(f32x4.mul(dx, x1), f32x4.mul(dy, y1));
    const depth2 = f32x4.add(f32x4.mul(dx, x2), f32x4.mul(dy, y2));
    const share = f32x4.div(side1, f32x4.sub(side1, side2));
    const depth = f32x4.add(depth1, f32x4.mul(share, f32x4.sub(depth2, depth1)));
    const passed = v128.or(f32x4.gt(f32x4.mul(side1, side2), zero), f32x4.lt(depth, zero));
    // A lane of all ones is a NaN, and `pmin` keeps its first operand against a NaN.
    least = f32x4.pmin(least, v128.or(depth, passed));
    at += SEGMENT_GROUP_BYTES;
  } while (at <= last);
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 2, 3, 0, 1));
  least = f32x4.pmin(least, v128.shuffle<f32>(least, least, 1, 0, 3, 2));
  return f32x4.extract_lane(least, 0);
}
