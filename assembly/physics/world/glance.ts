// A rough look round for the balls whose countdown is over, four at a time and with no branch. Most
// are still far from everything, and get a new countdown here without being played.
//
// Each thing is a gap, which the ball closes at some speed. The ball is clear in this tick if every
// gap is wider than its closing. If a tick changes its velocity by at most a, then for h ticks it
// keeps within (a·h/2)·t of a straight line. So it is clear for the least of h and each
// gap / (closing + a·h/2). Any h will do, and √(gap / a) lets the curve take half of the gap.

import { anyLaterEdition } from "./edition";
import { Motion, RESTING } from "./kind";
import {
  dot,
  gather,
  higher,
  ifBelow,
  lower,
  minus,
  over,
  plus,
  ROUNDER,
  root,
  signed,
  size,
  splat,
  times,
} from "./lanes";
import { HALF_X, HALF_Y, LEG_LIST_BYTES, MIDDLE_X, MIDDLE_Y, STRIDE, takeLegs } from "./legs";
import { HORIZON } from "./lookahead";
import { measure, OUT_X, OUT_Y, THICKNESSES } from "./measure";
import { readTiles, TILES } from "./tiling";
import { ROUGH_GRAINS, ROUGH_SHARE } from "./tolerances";
import { PLACES, RECORDS } from "./turns";
import { World } from "./world";

/** For each turn, as `wholeAt` reads them: the ticks, from this one on, in which it is clear. */
export const GRID_TICKS = memory.data(LEG_LIST_BYTES, 16);
export const SCENERY_TICKS = memory.data(LEG_LIST_BYTES, 16);

// For each turn: its kind's `margin`, its speed, and the most that a tick can change its velocity.
const MARGINS = memory.data(LEG_LIST_BYTES, 16);
const SPEEDS = memory.data(LEG_LIST_BYTES, 16);
const CHANGES = memory.data(LEG_LIST_BYTES, 16);

/** Keeps a division from giving NaN. */
const TINY: f32 = 1e-20;

export function glance(world: World, count: i32): void {
  for (let turn = count; turn < count + 4; turn++) PLACES[turn] = PLACES[0];
  if (ASC_FEATURE_SIMD) glanceAtGrid<v128>(world, count);
  else glanceAtGrid<f32>(world, count);
  if (!anyLaterEdition || !world.scenery.isDrawn) return;
  if (ASC_FEATURE_SIMD) glanceAtScenery<v128>(world, count);
  else glanceAtScenery<f32>(world, count);
}

/** The gaps are to the four edges, and to the band of rows that holds all the cells. */
function glanceAtGrid<Lanes>(world: World, count: i32): void {
  const balls = world.balls;
  const cells = world.cells;
  const plane = cells.all.watched;
  const hasCells = !plane.isEmpty;
  const curves = anyLaterEdition && (world.steers || world.hasGravity);
  const halfWidth = splat<Lanes>(f32(world.width / 2));
  const halfHeight = splat<Lanes>(f32(world.height / 2));
  const bandMiddle = splat<Lanes>(
    f32(((plane.lastRow + 1 + plane.firstRow) * cells.cellHeight) / 2),
  );
  const bandHalf = splat<Lanes>(f32(((plane.lastRow + 1 - plane.firstRow) * cells.cellHeight) / 2));
  const grain = splat<Lanes>(f32(world.grain));
  const first = world.kind(0).motion;
  let margin = splat<Lanes>(first.margin);
  let pull = splat<Lanes>(first.pull);
  let bend = splat<Lanes>(first.bend);
  const end = takeLegs<Lanes>(RECORDS, count);
  let at = 0;
  do {
    const turn = at >> 2;
    if (anyLaterEdition && world.kindCount > 1) {
      const a = world.motions + (balls.motionOf(PLACES[turn]) & ~RESTING);
      const b = world.motions + (balls.motionOf(PLACES[turn + 1]) & ~RESTING);
      const c = world.motions + (balls.motionOf(PLACES[turn + 2]) & ~RESTING);
      const d = world.motions + (balls.motionOf(PLACES[turn + 3]) & ~RESTING);
      margin = gather<Lanes>(a, b, c, d, offsetof<Motion>("margin"));
      pull = gather<Lanes>(a, b, c, d, offsetof<Motion>("pull"));
      bend = gather<Lanes>(a, b, c, d, offsetof<Motion>("bend"));
    }
    const halfX = load<Lanes>(at, HALF_X);
    const halfY = load<Lanes>(at, HALF_Y);
    const x = minus(load<Lanes>(at, MIDDLE_X), halfX);
    const y = minus(load<Lanes>(at, MIDDLE_Y), halfY);
    const vx = plus(halfX, halfX);
    const vy = plus(halfY, halfY);
    const speed = root(dot(vx, vy, vx, vy));
    const change = plus(pull, times(speed, plus(bend, splat<Lanes>(f32(ROUGH_SHARE)))));
    store<Lanes>(MARGINS + at, margin);
    store<Lanes>(SPEEDS + at, speed);
    store<Lanes>(CHANGES + at, change);

    const pastX = signed(minus(x, halfWidth), vx);
    const pastY = signed(minus(y, halfHeight), vy);
    const roomX = minus(halfWidth, margin);
    const roomY = minus(halfHeight, margin);
    const gapX = minus(roomX, pastX);
    let gapY = minus(roomY, pastY);
    let least = lower(minus(roomX, size(pastX)), minus(roomY, size(pastY)));
    if (hasCells) {
      const toBand = signed(minus(bandMiddle, y), vy);
      const gap = minus(minus(size(toBand), bandHalf), margin);
      const isBehind = ifBelow(toBand, splat<Lanes>(0), gapY);
      gapY = lower(gapY, plus(gap, isBehind));
      least = lower(least, gap);
    }
    const ticks = inline.always(
      clearTicks(curves, change, least, gapX, size(vx), gapY, size(vy), grain),
    );
    store<Lanes>(GRID_TICKS + at, ticks);
    at += STRIDE;
  } while (at < end);
}

/** The gaps are to the line that the nearest piece lies behind, and to all the other pieces. */
function glanceAtScenery<Lanes>(world: World, count: i32): void {
  const scenery = world.scenery;
  const tiling = scenery.tiling;
  const half = splat<Lanes>(0.5);
  const end = count * 4;
  tiling.locate<Lanes>(end);
  readTiles<Lanes>(end, scenery.sheet(0));
  measure<Lanes>(world, end, scenery.hasSegments);
  const slack = splat<Lanes>(f32(tiling.slack));
  const curves = world.steers || world.hasGravity;
  const grain = splat<Lanes>(f32(world.grain));
  const rough = splat<Lanes>(f32(ROUGH_GRAINS * world.grain));
  let at = 0;
  do {
    const vx = plus(load<Lanes>(at, HALF_X), load<Lanes>(at, HALF_X));
    const vy = plus(load<Lanes>(at, HALF_Y), load<Lanes>(at, HALF_Y));
    const outX = load<Lanes>(at, OUT_X);
    const outY = load<Lanes>(at, OUT_Y);
    const thickness = load<Lanes>(at, THICKNESSES);
    const margin = load<Lanes>(MARGINS + at);
    const speed = load<Lanes>(SPEEDS + at);
    const distance = root(dot(outX, outY, outX, outY));
    const inverse = over(splat<Lanes>(1), higher(distance, splat<Lanes>(TINY)));
    const leaving = times(dot(vx, vy, outX, outY), inverse);
    // Rounding tilts the line, and the more so the nearer the piece is.
    const closing = minus(times(times(speed, rough), inverse), leaving);
    const gap = minus(minus(distance, plus(thickness, margin)), times(leaving, half));
    const others = plus(minus(load<Lanes>(at, TILES), plus(margin, slack)), times(speed, half));
    const change = load<Lanes>(CHANGES + at);
    const ticks = inline.always(
      clearTicks(curves, change, lower(gap, others), gap, closing, others, speed, grain),
    );
    store<Lanes>(SCENERY_TICKS + at, ticks);
    at += STRIDE;
  } while (at < end);
}

/** The clear ticks, plus `ROUNDER`, given two gaps ahead and the `least` gap in any direction. */
function clearTicks<Lanes>(
  curves: bool,
  change: Lanes,
  least: Lanes,
  gap: Lanes,
  closing: Lanes,
  otherGap: Lanes,
  otherClosing: Lanes,
  grain: Lanes,
): Lanes {
  const zero = splat<Lanes>(0);
  const half = splat<Lanes>(0.5);
  // Each tick's rounding may add a grain to the way.
  let most = lower(splat<Lanes>(f32(HORIZON)), over(least, plus(grain, grain)));
  let drift = grain;
  if (curves) {
    most = lower(most, root(over(higher(least, zero), higher(change, splat<Lanes>(TINY)))));
    drift = plus(drift, times(times(change, half), most));
  }
  const one = over(gap, higher(plus(closing, drift), grain));
  const ticks = lower(most, lower(one, over(otherGap, plus(otherClosing, drift))));
  const room = lower(least, lower(minus(gap, closing), minus(otherGap, otherClosing)));
  const whole = higher(minus(ticks, half), splat<Lanes>(1));
  return plus(ifBelow(zero, room, whole), splat<Lanes>(ROUNDER));
}
