// How many ticks a ball is sure to meet no cell and no edge. The answer only saves work: a ball's
// tick is the same whether it coasts or is swept. So this may be rough, provided that it errs on the
// short side, and it treats the ball as a box with a margin for rounding.
//
// A box of half height h, at y and going down at vy, is over the row of height H whose middle is at m
// for the times (m - y) / vy ± (H/2 + h) / vy. In that while it covers the columns between
// x + vx·t ∓ its half width, at the first and the last of those times. Each later row is the same,
// H / vy later and vx·H / vy further across, so the search only adds, and masks a row's bits.

import { Ball } from "./balls";
import { Kind } from "./kind";
import { indexAt, least, lengthOf, most, pick, rounded, signOf } from "./maths";
import { Plane, WINDOW } from "./plane";
import { CREEP_GRAINS } from "./tolerances";
import { World } from "./world";

/** How far ahead to look. A countdown is a byte, and under gravity rounding adds up faster. */
export const HORIZON = 250;
const FALLING_HORIZON = 96;

/** Places along a row are whole numbers, with this many bits for the parts of a cell. */
const FRACTION_BITS: i64 = 24;
const PARTS: f64 = 16_777_216;
/** A box that would cover more of those parts in one row overflows them, and is not looked for. */
const WIDEST: f64 = 5e14;

/**
 * A box that moves along a chord. `aim` is a long sum with no branch, and `search` is short with
 * many. They are apart so that the processor can aim several balls at once.
 */
@unmanaged
export class Scan {
  x: f64;
  y: f64;
  vx: f64;
  vy: f64;
  signX: f64;
  signY: f64;
  /** The ticks that it takes to go one unit. */
  slownessX: f64;
  slownessY: f64;
  halfX: f64;
  plane: Plane;
  /** The box meets nothing before this. */
  time: f64;
  /** When it enters the first row, and how long it takes from each row to the next. */
  enters: f64;
  rowTime: f64;
  /** The columns that it covers in the first row, from `base` on, and their change with each row. */
  low: i64;
  high: i64;
  slope: i64;
  base: i32;
  last: i32;
  row: i32;
  rows: i32;

  @inline
  follow(world: World, kind: Kind, ball: Ball): void {
    const vx: f64 = ball.vx;
    this.plane = kind.solids.watched;
    this.halfX = kind.leeway;
    this.x = ball.x;
    this.vx = vx;
    this.signX = signOf(vx);
    this.slownessX = 1 / most(abs(vx), CREEP_GRAINS * world.grain);
    this.setDown(world, ball.y, ball.vy);
  }

  @inline
  setDown(world: World, y: f64, vy: f64): void {
    this.y = y;
    this.vy = vy;
    this.signY = signOf(vy);
    this.slownessY = 1 / most(abs(vy), CREEP_GRAINS * world.grain);
  }

  /** Sets `time` by the edges, or to `span`. Returns whether there are rows to search. */
  @inline
  aim(world: World, halfY: f64, span: f64): i32 {
    const cells = world.cells;
    const halfX = this.halfX;
    const x = this.x;
    const y = this.y;
    const signY = this.signY;
    const slownessY = this.slownessY;
    const toSide = (world.width / 2 + (world.width / 2 - x) * this.signX - halfX) * this.slownessX;
    const toEnd = (world.height / 2 + (world.height / 2 - y) * signY - halfY) * slownessY;
    const toEdge = most(least(least(toSide, toEnd), span), 0);
    const endY = y + this.vy * toEdge;
    const top = max(indexAt((least(y, endY) - halfY) * cells.rowsPerUnit), this.plane.firstRow);
    const bottom = min(indexAt((most(y, endY) + halfY) * cells.rowsPerUnit), this.plane.lastRow);
    this.rows = bottom - top + 1;
    this.row = select(top, bottom, signY > 0);

    // Look no further across than one load can.
    const time = least(toEdge, ((WINDOW - 2) * cells.cellWidth - 2 * halfX) * this.slownessX);
    const endX = x + this.vx * time;
    const last = indexAt((most(x, endX) + halfX) * cells.columnsPerUnit);
    this.base = max(indexAt((least(x, endX) - halfX) * cells.columnsPerUnit), 0);
    this.last = min(last, cells.columns - 1) - this.base;

    this.rowTime = cells.cellHeight * slownessY;
    const halfStay = this.rowTime / 2 + halfY * slownessY;
    const midway = ((this.row + 0.5) * cells.cellHeight - y) * signY * slownessY;
    const speed = this.vx * cells.columnsPerUnit * PARTS;
    const middle = (x * cells.columnsPerUnit - this.base) * PARTS + speed * midway;
    const spread = abs(speed) * halfStay + halfX * cells.columnsPerUnit * PARTS;
    this.enters = midway - halfStay;
    this.low = rounded(middle - spread);
    this.high = rounded(middle + spread);
    this.slope = rounded(speed * this.rowTime);

    const hasRows = i32(top <= bottom);
    const canSearch = i32(time >= 1) & i32(spread <= WIDEST);
    this.time = pick(time * canSearch, toEdge, hasRows);
    return hasRows & canSearch;
  }

  /** Cuts `time` short where the box first reaches a cell. */
  @inline
  search(world: World): void {
    const cells = world.cells;
    const plane = this.plane;
    const base = this.base;
    const step = select(plane.rowBytes, -plane.rowBytes, this.signY > 0);
    let at = plane.rowAt(this.row) + (base >> 3);
    let time = this.time;
    let enters = this.enters;
    let low = this.low;
    let high = this.high;
    for (let left = this.rows; left > 0 && enters < time; left--) {
      const covered =
        (u64(2) << u64(min(high >> FRACTION_BITS, i64(this.last)))) -
        (u64(1) << u64(max(low >> FRACTION_BITS, 0)));
      const bits = (load<u64>(at) >> u64(base & 7)) & covered;
      if (bits) {
        const column = base + i32(select(ctz(bits), 63 - clz(bits), this.signX > 0));
        const toMiddle = ((column + 0.5) * cells.cellWidth - this.x) * this.signX;
        const gap = toMiddle - cells.cellWidth / 2 - this.halfX;
        time = least(time, most(gap * this.slownessX, enters));
      }
      enters += this.rowTime;
      at += step;
      low += this.slope;
      high += this.slope;
    }
    this.time = most(time, 0);
  }
}

/**
 * For a ball that does not go straight. After n ticks of gravity g it has fallen vy·n + g·n(n + 1)/2,
 * so a chord of n ticks has the speed vy + g(n + 1)/2, and lies at most g(n² - 1)/8 from the arc.
 * It follows such chords, each with the box made taller on the side where the arc bulges.
 */
export function clearTimeFalling(world: World, kind: Kind, chord: Scan): f64 {
  const gravity = kind.pullY;
  // A chord of this many ticks is about a cell from its arc. Odd, its middle tick is the furthest.
  const ticks = f64(
    i32(least(sqrt((8 * world.cells.cellHeight) / abs(gravity)), FALLING_HORIZON)) | 1,
  );
  const bulge = (gravity * (ticks * ticks - 1)) / 8;
  const halfY = kind.leeway + abs(bulge) / 2;
  let y = chord.y - bulge / 2;
  let vy = chord.vy + (gravity * (ticks + 1)) / 2;
  let clear: f64 = 0;
  // An arc can turn back to the edge that its chord is leaving.
  while (clear < FALLING_HORIZON && y >= halfY && y <= world.height - halfY) {
    chord.setDown(world, y, vy);
    if (chord.aim(world, halfY, ticks)) chord.search(world);
    const time = chord.time;
    clear += time;
    if (time < ticks) break;
    chord.x += chord.vx * ticks;
    y += vy * ticks;
    vy += gravity * ticks;
  }
  return least(clear, FALLING_HORIZON);
}

/**
 * For any other. If a tick changes its velocity by at most a, then after n ticks it is within
 * a·n(n + 1)/2 of the straight line. So the box is widened by that, for as long as that is a cell.
 */
export function clearTimeCurving(world: World, kind: Kind, scan: Scan): f64 {
  const cells = world.cells;
  const change = kind.pull + kind.motion.bend * lengthOf(scan.vx, scan.vy);
  const cell = least(cells.cellWidth, cells.cellHeight);
  const ticks = least(sqrt(cell / most(change, world.grain / FALLING_HORIZON)), FALLING_HORIZON);
  const half = kind.leeway + (change * ticks * (ticks + 1)) / 2;
  const room = least(least(scan.x, world.width - scan.x), least(scan.y, world.height - scan.y));
  // It can turn back to an edge that it is leaving.
  if (room < half) return 0;
  scan.halfX = half;
  if (scan.aim(world, half, ticks)) scan.search(world);
  return scan.time;
}
