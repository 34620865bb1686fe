// Where a moving disc first meets an outline, in the outline's own frame. Balls, rays and the
// segments of other bodies all ask this, the last two as discs of next to no size.

import { CROSSING } from "./crossing";
import { least, lengthOf, most, NEVER } from "./maths";
import { firstOf, Segment, Shape } from "./shape";
import { sweepCircle } from "./sweep-circle";
import { ROUGH_SHARE } from "./tolerances";

const TINY: f64 = 1e-30;

/**
 * Returns the share of the way from (x, y) by (dx, dy) at which the disc touches, or `NEVER`.
 * A disc that would sink in by no more than `graze` passes, so that one can slide along a line.
 */
export function sweepShape(
  shape: Shape,
  x: f64,
  y: f64,
  dx: f64,
  dy: f64,
  radius: f64,
  graze: f64,
): f64 {
  if (shape.isCircle) {
    const share = sweepCircle(shape.radius, x, y, dx, dy, radius, graze);
    return share <= 1 ? share : NEVER;
  }
  const left = f32(least(x, x + dx) - radius);
  const top = f32(least(y, y + dy) - radius);
  const right = f32(most(x, x + dx) + radius);
  const bottom = f32(most(y, y + dy) + radius);
  // The band that the disc would cover if it went on for ever, with room for the rounding of f32s.
  const middle = x * dy - y * dx;
  const half =
    (radius + (shape.reach + abs(x) + abs(y)) * ROUGH_SHARE) * (abs(dx) + abs(dy)) + TINY;
  const core = radius - graze;
  // An overlap at the start ranks as minus its depth, so that the deepest comes first.
  let rank = NEVER;
  for (let runs = shape.runsNear(left, top, right, bottom); runs; runs &= runs - 1) {
    const first = firstOf(runs);
    let near = shape.near(first, left, top, right, bottom);
    if (!near) continue;
    near &= shape.inBand(first, f32(dy), f32(-dx), f32(middle - half), f32(middle + half));
    for (; near; near &= near - 1) {
      const segment = shape.segment(first + i32(ctz(near)));
      rank = sweepSegment(segment, x, y, dx, dy, radius, core, rank);
    }
  }
  return most(rank, 0);
}

/** `core` is the radius less the graze. Returns the better of `rank` and the segment's own. */
export function sweepSegment(
  segment: Segment,
  x: f64,
  y: f64,
  dx: f64,
  dy: f64,
  radius: f64,
  core: f64,
  rank: f64,
): f64 {
  const fromX = x - segment.x1;
  const fromY = y - segment.y1;
  const side = fromX * segment.alongY - fromY * segment.alongX;
  const sign = copysign<f64>(1, side);
  const distance = abs(side);
  const approach = (dy * segment.alongX - dx * segment.alongY) * sign;
  if (distance - most(approach, 0) >= core) return rank;

  const sinks = distance < core ? 0 : (distance - core) / approach;
  const along = (fromX + dx * sinks) * segment.alongX + (fromY + dy * sinks) * segment.alongY;
  if (along >= 0 && along <= segment.length) {
    const here = distance <= radius ? distance - radius : (distance - radius) / approach;
    return here < rank ? keep(segment, here, segment.alongY * sign, -segment.alongX * sign) : rank;
  }
  const endX = along < 0 ? fromX : x - segment.x2;
  const endY = along < 0 ? fromY : y - segment.y2;
  return sweepEnd(segment, endX, endY, dx, dy, radius, core, rank);
}

/** (x, y) is measured from the end. Returns the better of `rank` and the end's own. */
function sweepEnd(
  segment: Segment,
  x: f64,
  y: f64,
  dx: f64,
  dy: f64,
  radius: f64,
  core: f64,
  rank: f64,
): f64 {
  const square = x * x + y * y;
  let share: f64 = 0;
  if (square >= core * core) {
    const approach = -(x * dx + y * dy);
    const travel = dx * dx + dy * dy;
    const aside = x * dy - y * dx;
    const room = core * core * travel - aside * aside;
    if (approach <= 0 || room <= 0 || approach - sqrt(room) > travel) return rank;
    share = most((approach - sqrt(radius * radius * travel - aside * aside)) / travel, 0);
  }
  const here = share > 0 ? share : least(sqrt(square) - radius, 0);
  if (here >= rank) return rank;
  const normalX = x + dx * share;
  const normalY = y + dy * share;
  const length = lengthOf(normalX, normalY);
  if (length === 0) return keep(segment, here, segment.alongY, -segment.alongX);
  return keep(segment, here, normalX / length, normalY / length);
}

function keep(segment: Segment, rank: f64, normalX: f64, normalY: f64): f64 {
  CROSSING.segment = segment;
  CROSSING.normalX = normalX;
  CROSSING.normalY = normalY;
  CROSSING.depth = most(-rank, 0);
  return rank;
}
