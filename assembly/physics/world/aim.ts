// When and where each turn first meets its one piece, for `bounce-pairs.ts`. Circles are taken two
// at a time, with the sums of `sweepRound` in the same order.

import { BALL_BYTES } from "./balls";
import { Impact, Met } from "./impact";
import { Kind } from "./kind";
import { wholeAt } from "./lanes";
import { MET } from "./outcomes";
import { add, both, dot, fieldOf, mul, square, sub } from "./pairs";
import { Path } from "./path";
import { Detail, detailAt } from "./pieces";
import { sweepStill } from "./sweep-body";
import { ROUGH_SHARE } from "./tolerances";
import { BATCH, PLACES, RECORDS, recordOf } from "./turns";
import { World } from "./world";

/** Each list has an f64 for each turn. */
const LIST_BYTES = (BATCH + 2) * 8;

/** A time is 1 for a miss, and `UNKNOWN` where the contact is not a plain one. */
export const TIMES = memory.data(LIST_BYTES, 16);
export const NORMALS_X = memory.data(LIST_BYTES, 16);
export const NORMALS_Y = memory.data(LIST_BYTES, 16);
export const DEPTHS = memory.data(LIST_BYTES, 16);
const UNKNOWN: f64 = -1;

/** How each ball moves as its circle sees it, and how near their centres can come. */
const WAYS_X = memory.data(LIST_BYTES, 16);
const WAYS_Y = memory.data(LIST_BYTES, 16);
const REACHES = memory.data(LIST_BYTES, 16);

/** A touch this near to the tick's end is left to `fly`, which says whether it counts. */
const LATE: f64 = 1e-9;

const PATH = changetype<Path>(memory.data(offsetof<Path>(), 8));
const IMPACT = changetype<Impact>(memory.data(offsetof<Impact>(), 8));

export function aim(world: World, count: i32): void {
  // Loads, roots and quotients are slow to arrive. In short loops, several are under way at once.
  takeCircles(world, count);
  if (world.scenery.hasCircles || world.movers.hasCircles) {
    timeCircles(world, count);
    normalise(count);
  }
  if (world.scenery.hasSegments || world.movers.hasSegments) aimAtSegments(world, count);
}

/** The normals start as the ways from the circles' centres to the balls. */
function takeCircles(world: World, count: i32): void {
  const zero = f64x2.splat(0);
  let at = 0;
  do {
    const turn = at >> 3;
    const balls = RECORDS + turn * BALL_BYTES;
    const kind = changetype<usize>(world.kindAt(PLACES[turn]));
    const nextKind = changetype<usize>(world.kindAt(PLACES[turn + 1]));
    const one = changetype<usize>(detailAt(world, wholeAt(MET, turn)));
    const other = changetype<usize>(detailAt(world, wholeAt(MET, turn + 1)));
    const x = sub(inline.always(fieldOf(balls, 0)), both(one, other, offsetof<Detail>("x")));
    const y = sub(inline.always(fieldOf(balls, 4)), both(one, other, offsetof<Detail>("y")));
    const dx = sub(inline.always(fieldOf(balls, 8)), both(one, other, offsetof<Detail>("vx")));
    const dy = sub(inline.always(fieldOf(balls, 12)), both(one, other, offsetof<Detail>("vy")));
    const radius = both(one, other, offsetof<Detail>("plainRadius"));
    const reach = add(radius, both(kind, nextKind, offsetof<Kind>("standoff")));
    v128.store(at, x, NORMALS_X);
    v128.store(at, y, NORMALS_Y);
    v128.store(at, dx, WAYS_X);
    v128.store(at, dy, WAYS_Y);
    v128.store(at, v128.and(reach, f64x2.lt(zero, radius)), REACHES);
    v128.store(at, f64x2.splat(UNKNOWN), TIMES);
    v128.store(at, zero, DEPTHS);
    at += 16;
  } while (at < count * 8);
}

function timeCircles(world: World, count: i32): void {
  const zero = f64x2.splat(0);
  const grain = f64x2.splat(world.grain);
  let at = 0;
  do {
    const x = v128.load(at, NORMALS_X);
    const y = v128.load(at, NORMALS_Y);
    const dx = v128.load(at, WAYS_X);
    const dy = v128.load(at, WAYS_Y);
    const reach = v128.load(at, REACHES);
    const core = sub(reach, grain);
    const approach = sub(zero, dot(x, y, dx, dy));
    const travel = dot(dx, dy, dx, dy);
    const aside = square(sub(mul(x, dy), mul(y, dx)));
    const closes = f64x2.lt(mul(mul(sub(reach, core), reach), f64x2.splat(ROUGH_SHARE)), approach);
    const sinks = v128.and(closes, f64x2.lt(aside, mul(square(core), travel)));
    const half = f64x2.sqrt(f64x2.abs(sub(mul(square(reach), travel), aside)));
    const isFit = v128.and(f64x2.lt(zero, reach), f64x2.le(square(core), dot(x, y, x, y)));
    const reached = v128.bitselect(f64x2.div(sub(approach, half), travel), f64x2.splat(2), sinks);
    v128.store(at, v128.bitselect(reached, f64x2.splat(UNKNOWN), isFit), TIMES);
    at += 16;
  } while (at < count * 8);
}

function normalise(count: i32): void {
  const one = f64x2.splat(1);
  let at = 0;
  do {
    const reached = v128.load(at, TIMES);
    const time = f64x2.pmin(reached, one);
    const outX = add(v128.load(at, NORMALS_X), mul(v128.load(at, WAYS_X), time));
    const outY = add(v128.load(at, NORMALS_Y), mul(v128.load(at, WAYS_Y), time));
    const scale = f64x2.div(one, f64x2.sqrt(dot(outX, outY, outX, outY)));
    const isClear = f64x2.lt(f64x2.splat(LATE), f64x2.abs(sub(reached, one)));
    const isKnown = v128.and(isClear, f64x2.lt(f64x2.splat(0), reached));
    v128.store(at, v128.bitselect(time, f64x2.splat(UNKNOWN), isKnown), TIMES);
    v128.store(at, mul(outX, scale), NORMALS_X);
    v128.store(at, mul(outY, scale), NORMALS_Y);
    at += 16;
  } while (at < count * 8);
}

function aimAtSegments(world: World, count: i32): void {
  for (let turn = 0; turn < count; turn++) {
    const detail = detailAt(world, wholeAt(MET, turn));
    if (!detail.isPlainSegment) continue;
    const ball = recordOf(turn);
    const standoff = world.kindAt(PLACES[turn]).standoff;
    PATH.set(ball.x, ball.y, ball.vx, ball.vy);
    IMPACT.reset(1);
    IMPACT.set(Met.nothing, IMPACT.time, 0, 0, 0);
    const hits = sweepStill(
      detail.bodyIn(world),
      detail.segment,
      PATH,
      standoff,
      world.grain,
      IMPACT,
    );
    const at = turn * 8;
    store<f64>(at, hits ? (IMPACT.time < 1 ? IMPACT.time : UNKNOWN) : 1, TIMES);
    store<f64>(at, IMPACT.normalX, NORMALS_X);
    store<f64>(at, IMPACT.normalY, NORMALS_Y);
    store<f64>(at, IMPACT.depth, DEPTHS);
  }
}
