// Plain bounces, two balls at a time, in the SIMD build. These are the sums of `meet`, in the same
// order, so the results are the same to the last bit.

import { aim, DEPTHS, NORMALS_X, NORMALS_Y, TIMES } from "./aim";
import { BALL_BYTES } from "./balls";
import { Kind } from "./kind";
import { wholeAt } from "./lanes";
import { CONTACTS, ENDS, MET, OUTCOMES, Outcome, RESTS } from "./outcomes";
import { add, both, dot, fieldOf, mul, square, storeTwo, sub } from "./pairs";
import { Detail, detailAt, NOTHING } from "./pieces";
import { RESTING_TICKS } from "./rebound";
import { BATCH, PLACES, RECORDS } from "./turns";
import { World } from "./world";

/** An f64 for each turn: the speed that its contact adds along the normal. */
const PUSHES = memory.data((BATCH + 2) * 8, 16);
const STANDOFFS = memory.data((BATCH + 2) * 8, 16);

/** Fills in the outcomes of all the turns. Those of other pieces, and odd bounces, are unknown. */
export function bouncePairs(world: World, count: i32): void {
  PLACES[count] = PLACES[0];
  store<i32>(MET + count * sizeof<f32>(), NOTHING);
  aim(world, count);
  findPushes(world, count);
  rebound(world, count);
}

function findPushes(world: World, count: i32): void {
  const zero = f64x2.splat(0);
  const one = f64x2.splat(1);
  const falls = world.hasGravity;
  let at = 0;
  do {
    const turn = at >> 3;
    const kind = changetype<usize>(world.kindAt(PLACES[turn]));
    const nextKind = changetype<usize>(world.kindAt(PLACES[turn + 1]));
    const piece = changetype<usize>(detailAt(world, wholeAt(MET, turn)));
    const nextPiece = changetype<usize>(detailAt(world, wholeAt(MET, turn + 1)));
    const vx = inline.always(fieldOf(RECORDS + turn * BALL_BYTES, 8));
    const vy = inline.always(fieldOf(RECORDS + turn * BALL_BYTES, 12));
    const pieceVx = both(piece, nextPiece, offsetof<Detail>("vx"));
    const pieceVy = both(piece, nextPiece, offsetof<Detail>("vy"));
    const time = v128.load(at, TIMES);
    const normalX = v128.load(at, NORMALS_X);
    const normalY = v128.load(at, NORMALS_Y);
    const surfaceSpeed = dot(pieceVx, pieceVy, normalX, normalY);
    const closing = sub(sub(surfaceSpeed, mul(vx, normalX)), mul(vy, normalY));
    const kindBounce = both(kind, nextKind, offsetof<Kind>("plainBounce"));
    const ownBounce = both(piece, nextPiece, offsetof<Detail>("bounce"));
    const share = v128.bitselect(kindBounce, ownBounce, f64x2.lt(ownBounce, zero));
    let leaving = closing;
    let softest = zero;
    if (falls) {
      const pullX = both(kind, nextKind, offsetof<Kind>("pullX"));
      const pull = dot(pullX, both(kind, nextKind, offsetof<Kind>("pullY")), normalX, normalY);
      leaving = add(closing, mul(pull, sub(one, add(time, time))));
      softest = f64x2.pmax(mul(pull, f64x2.splat(-RESTING_TICKS)), zero);
    }
    const hits = f64x2.lt(time, one);
    const strikes = v128.and(hits, f64x2.lt(softest, closing));
    const push = add(closing, v128.and(f64x2.pmax(mul(share, leaving), zero), strikes));
    v128.store(at, v128.and(f64x2.pmax(push, zero), hits), PUSHES);
    v128.store(at, both(kind, nextKind, offsetof<Kind>("standoff")), STANDOFFS);
    // A mask is -1, and the outcomes are in this order.
    const outcomes = i32x4.sub(i32x4.sub(i32x4.splat(Outcome.misses), hits), strikes);
    const known = v128.and(outcomes, f64x2.le(zero, f64x2.pmin(time, kindBounce)));
    storeOutcomes(turn, known);
    at += 16;
  } while (at < count * 8);
}

function rebound(world: World, count: i32): void {
  const one = f64x2.splat(1);
  const topSquare = f64x2.splat(world.slowSpeed * world.slowSpeed);
  let at = 0;
  do {
    const turn = at >> 3;
    const record = usize(turn) * BALL_BYTES;
    const x = inline.always(fieldOf(RECORDS + record, 0));
    const y = inline.always(fieldOf(RECORDS + record, 4));
    const vx = inline.always(fieldOf(RECORDS + record, 8));
    const vy = inline.always(fieldOf(RECORDS + record, 12));
    const time = v128.load(at, TIMES);
    const normalX = v128.load(at, NORMALS_X);
    const normalY = v128.load(at, NORMALS_Y);
    const depth = v128.load(at, DEPTHS);
    const push = v128.load(at, PUSHES);
    const standoff = v128.load(at, STANDOFFS);
    const newVx = add(vx, mul(normalX, push));
    const newVy = add(vy, mul(normalY, push));
    const hitX = add(add(x, mul(vx, time)), mul(normalX, depth));
    const hitY = add(add(y, mul(vy, time)), mul(normalY, depth));
    const restX = mul(newVx, sub(one, time));
    const restY = mul(newVy, sub(one, time));
    const touchX = sub(hitX, mul(normalX, standoff));
    const touchY = sub(hitY, mul(normalY, standoff));
    inline.always(storeTwo(ENDS + record, add(hitX, restX), add(hitY, restY), newVx, newVy));
    inline.always(storeTwo(RESTS + record, hitX, hitY, restX, restY));
    inline.always(storeTwo(CONTACTS + record, touchX, touchY, normalX, normalY));
    // One that has stopped may be able to rest, and a fast one may have to be slowed.
    const speedSquare = add(square(newVx), square(newVy));
    const isUsual = v128.and(
      f64x2.lt(f64x2.splat(0), speedSquare),
      f64x2.lt(speedSquare, topSquare),
    );
    const outcomes = changetype<usize>(OUTCOMES) + turn * sizeof<i32>();
    const kept = v128.and(
      v128.load64_zero(outcomes),
      v128.shuffle<i32>(isUsual, isUsual, 0, 2, 0, 2),
    );
    v128.store64_lane(outcomes, kept, 0);
    at += 16;
  } while (at < count * 8);
}

function storeOutcomes(turn: i32, outcomes: v128): void {
  const at = changetype<usize>(OUTCOMES) + turn * sizeof<i32>();
  v128.store64_lane(at, v128.shuffle<i32>(outcomes, outcomes, 0, 2, 0, 2), 0);
}
