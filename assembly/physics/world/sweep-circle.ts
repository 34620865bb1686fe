// Where a moving disc first meets a circle about the origin. Like any closed outline it is hollow.
//
// With p the disc's place and v its velocity, it is at a distance d from the centre when
// t = (-p·v ± √(d²|v|² - (p×v)²)) / |v|². The earlier time comes from outside, and the later from
// inside.

import { CROSSING } from "./crossing";
import { least, lengthOf, most, NEVER, pick } from "./maths";
import { ROUGH_SHARE } from "./tolerances";

/** Returns when it touches, in units of (dx, dy), or `NEVER`. `graze` is as in `sweepShape`. */
export function sweepCircle(
  circle: f64,
  x: f64,
  y: f64,
  dx: f64,
  dy: f64,
  radius: f64,
  graze: f64,
): f64 {
  const square = x * x + y * y;
  const isInside = square < circle * circle && circle > radius;
  const reach = isInside ? circle - radius : circle + radius;
  const core = isInside ? reach + graze : reach - graze;
  let time: f64 = 0;
  if (isInside ? square <= core * core : square >= core * core) {
    time = isInside
      ? timeToLeave(x, y, dx, dy, reach + graze / 2)
      : timeToReach(x, y, dx, dy, reach, core);
    if (time >= NEVER) return NEVER;
  }
  const outX = x + dx * time;
  const outY = y + dy * time;
  const length = lengthOf(outX, outY);
  const scale = length > 0 ? (isInside ? -1 : 1) / length : 0;
  CROSSING.normalX = outX * scale;
  CROSSING.normalY = length > 0 ? outY * scale : -1;
  CROSSING.depth = most(isInside ? length - reach : time > 0 ? 0 : reach - length, 0);
  return time;
}

/** When a point from outside comes within `reach`, if it would go on to come within `core`. */
function timeToReach(x: f64, y: f64, dx: f64, dy: f64, reach: f64, core: f64): f64 {
  const approach = -(x * dx + y * dy);
  const travel = dx * dx + dy * dy;
  const aside = x * dy - y * dx;
  // A ball that has just stopped against the circle may be left with a hair of speed into it.
  const sinks =
    i32(approach > (reach - core) * reach * ROUGH_SHARE) &
    i32(core * core * travel > aside * aside);
  const time = (approach - sqrt(abs(reach * reach * travel - aside * aside))) / travel;
  return most(pick(time, NEVER, sinks), 0);
}

function timeToLeave(x: f64, y: f64, dx: f64, dy: f64, reach: f64): f64 {
  const travel = dx * dx + dy * dy;
  if (travel === 0) return NEVER;
  const aside = x * dy - y * dx;
  const half = sqrt(most(reach * reach * travel - aside * aside, 0));
  return least(most((half - (x * dx + y * dy)) / travel, 0), NEVER);
}
