// Plain bounces off circles, two balls at a time, in the SIMD build. These are the sums of
// `sweepRound` and `meet`, in the same order, so the results are the same to the last bit.

import { BALL_BYTES } from "./balls";
import { Kind } from "./kind";
import { interleaved, wholeAt } from "./lanes";
import { CONTACTS, ENDS, MET, OUTCOMES, Outcome, RESTS } from "./outcomes";
import { Detail, detailAt, NOTHING } from "./pieces";
import { RESTING_TICKS } from "./rebound";
import { ROUGH_SHARE } from "./tolerances";
import { BATCH, PLACES, RECORDS } from "./turns";
import { World } from "./world";

/** A touch this near to the tick's end is left to `fly`, which says whether it counts. */
const LATE: f64 = 1e-9;

/** What `aim` leaves for `bounce`. For each two turns: times, and normals across and down. */
const AIMS = memory.data((BATCH / 2 + 1) * 48, 16);

/** Fills in the outcomes of all the turns. Those of other pieces, and odd bounces, are unknown. */
export function bounceCircles(world: World, count: i32): void {
  PLACES[count] = PLACES[0];
  store<i32>(MET + count * sizeof<f32>(), NOTHING);
  // Roots and quotients are slow to arrive. In short loops, the processor works on several at once.
  aim(world, count);
  let at = AIMS;
  do {
    const outX = v128.load(at, 16);
    const outY = v128.load(at, 32);
    const scale = f64x2.div(f64x2.splat(1), f64x2.sqrt(dot(outX, outY, outX, outY)));
    v128.store(at, mul(outX, scale), 16);
    v128.store(at, mul(outY, scale), 32);
    at += 48;
  } while (at < AIMS + count * 24);
  bounce(world, count);
}

/** The time is 0 for a miss, and below that where the outcome is unknown. */
function aim(world: World, count: i32): void {
  const zero = f64x2.splat(0);
  const grain = f64x2.splat(world.grain);
  let turn = 0;
  let aims = AIMS;
  do {
    const balls = RECORDS + turn * BALL_BYTES;
    const kind = changetype<usize>(world.kindAt(PLACES[turn]));
    const nextKind = changetype<usize>(world.kindAt(PLACES[turn + 1]));
    const circle = changetype<usize>(detailAt(world, wholeAt(MET, turn)));
    const nextCircle = changetype<usize>(detailAt(world, wholeAt(MET, turn + 1)));
    const x = sub(
      inline.always(fieldOf(balls, 0)),
      both(circle, nextCircle, offsetof<Detail>("x")),
    );
    const y = sub(
      inline.always(fieldOf(balls, 4)),
      both(circle, nextCircle, offsetof<Detail>("y")),
    );
    const dx = sub(
      inline.always(fieldOf(balls, 8)),
      both(circle, nextCircle, offsetof<Detail>("vx")),
    );
    const dy = sub(
      inline.always(fieldOf(balls, 12)),
      both(circle, nextCircle, offsetof<Detail>("vy")),
    );
    const radius = both(circle, nextCircle, offsetof<Detail>("plainRadius"));
    const reach = add(radius, both(kind, nextKind, offsetof<Kind>("standoff")));
    const core = sub(reach, grain);
    const approach = sub(zero, dot(x, y, dx, dy));
    const travel = dot(dx, dy, dx, dy);
    const aside = square(sub(mul(x, dy), mul(y, dx)));
    const closes = f64x2.lt(mul(mul(sub(reach, core), reach), f64x2.splat(ROUGH_SHARE)), approach);
    const sinks = v128.and(closes, f64x2.lt(aside, mul(square(core), travel)));
    const half = f64x2.sqrt(f64x2.abs(sub(mul(square(reach), travel), aside)));
    const reached = f64x2.div(sub(approach, half), travel);
    const hits = v128.and(sinks, f64x2.lt(reached, f64x2.splat(1 + LATE)));
    const time = v128.and(reached, hits);
    const isTimely = v128.and(f64x2.lt(zero, time), f64x2.lt(time, f64x2.splat(1 - LATE)));
    const isFit = v128.and(f64x2.le(zero, radius), f64x2.le(square(core), dot(x, y, x, y)));
    const isKnown = v128.andnot(isFit, v128.andnot(hits, isTimely));
    v128.store(aims, v128.bitselect(time, f64x2.splat(-1), isKnown));
    v128.store(aims, add(x, mul(dx, time)), 16);
    v128.store(aims, add(y, mul(dy, time)), 32);
    turn += 2;
    aims += 48;
  } while (turn < count);
}

function bounce(world: World, count: i32): void {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  const topSpeed = f64x2.splat(world.slowSpeed);
  const falls = world.hasGravity;
  let turn = 0;
  let aims = AIMS;
  do {
    const at = usize(turn) * BALL_BYTES;
    const kind = changetype<usize>(world.kindAt(PLACES[turn]));
    const nextKind = changetype<usize>(world.kindAt(PLACES[turn + 1]));
    const circle = changetype<usize>(detailAt(world, wholeAt(MET, turn)));
    const nextCircle = changetype<usize>(detailAt(world, wholeAt(MET, turn + 1)));
    const x = inline.always(fieldOf(RECORDS + at, 0));
    const y = inline.always(fieldOf(RECORDS + at, 4));
    const vx = inline.always(fieldOf(RECORDS + at, 8));
    const vy = inline.always(fieldOf(RECORDS + at, 12));
    const circleVx = both(circle, nextCircle, offsetof<Detail>("vx"));
    const circleVy = both(circle, nextCircle, offsetof<Detail>("vy"));
    const standoff = both(kind, nextKind, offsetof<Kind>("standoff"));

    const time = v128.load(aims);
    const normalX = v128.load(aims, 16);
    const normalY = v128.load(aims, 32);
    const hits = f64x2.lt(zero, time);
    const closing = sub(
      sub(dot(circleVx, circleVy, normalX, normalY), mul(vx, normalX)),
      mul(vy, normalY),
    );
    const kindBounce = both(kind, nextKind, offsetof<Kind>("plainBounce"));
    const ownBounce = both(circle, nextCircle, offsetof<Detail>("bounce"));
    const share = v128.bitselect(kindBounce, ownBounce, f64x2.lt(ownBounce, zero));
    let leaving = closing;
    let softest = zero;
    if (falls) {
      const pullX = both(kind, nextKind, offsetof<Kind>("pullX"));
      const pull = dot(pullX, both(kind, nextKind, offsetof<Kind>("pullY")), normalX, normalY);
      leaving = add(closing, mul(pull, sub(one, add(time, time))));
      softest = f64x2.pmax(mul(pull, f64x2.splat(-RESTING_TICKS)), zero);
    }
    const push = v128.and(add(closing, f64x2.pmax(mul(share, leaving), zero)), hits);
    const newVx = add(vx, mul(normalX, push));
    const newVy = add(vy, mul(normalY, push));
    const hitX = add(x, mul(vx, time));
    const hitY = add(y, mul(vy, time));
    const restX = mul(newVx, sub(one, time));
    const restY = mul(newVy, sub(one, time));
    inline.always(storeTwo(ENDS + at, add(hitX, restX), add(hitY, restY), newVx, newVy));
    inline.always(storeTwo(RESTS + at, hitX, hitY, restX, restY));
    inline.always(
      storeTwo(
        CONTACTS + at,
        sub(hitX, mul(normalX, standoff)),
        sub(hitY, mul(normalY, standoff)),
        normalX,
        normalY,
      ),
    );

    const isSlow = f64x2.lt(add(square(newVx), square(newVy)), square(topSpeed));
    const isFit = v128.and(f64x2.le(zero, f64x2.pmin(time, kindBounce)), isSlow);
    const strikes = v128.and(f64x2.lt(softest, closing), i64x2.splat(Outcome.strikes));
    const outcomes = v128.and(v128.bitselect(strikes, i64x2.splat(Outcome.misses), hits), isFit);
    OUTCOMES[turn] = i32x4.extract_lane(outcomes, 0);
    OUTCOMES[turn + 1] = i32x4.extract_lane(outcomes, 2);
    turn += 2;
    aims += 48;
  } while (turn < count);
}

/** A field of two balls that lie side by side. */
function fieldOf(balls: usize, offset: usize): v128 {
  const fields = inline.always(interleaved(v128.load(balls), v128.load(balls, BALL_BYTES), offset));
  return f64x2.promote_low_f32x4(offset & 4 ? v128.shuffle<f64>(fields, fields, 1, 1) : fields);
}

/** Stores two balls. As in `Ball.set`, adding zero turns -0 into 0. */
function storeTwo(balls: usize, x: v128, y: v128, vx: v128, vy: v128): void {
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

function both(one: usize, other: usize, offset: usize): v128 {
  return v128.shuffle<f64>(v128.load64_zero(one + offset), v128.load64_zero(other + offset), 0, 2);
}

function add(one: v128, other: v128): v128 {
  return f64x2.add(one, other);
}

function sub(one: v128, other: v128): v128 {
  return f64x2.sub(one, other);
}

function mul(one: v128, other: v128): v128 {
  return f64x2.mul(one, other);
}

function square(value: v128): v128 {
  return f64x2.mul(value, value);
}

function dot(x: v128, y: v128, otherX: v128, otherY: v128): v128 {
  return add(mul(x, otherX), mul(y, otherY));
}
