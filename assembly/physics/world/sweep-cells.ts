// Where a moving disc first meets a cell. Rows are taken in the order reached, and each run of
// cells in a row is one box with rounded corners. A face or corner that another cell covers is
// never met, so a ball finds no false corner on a seam.

import { Cells } from "./cells";
import { Cost, spend } from "./effort";
import { Impact, Met } from "./impact";
import { indexAt, least, lengthOf, most, slowness } from "./maths";
import { Path } from "./path";
import { Plane, WINDOW } from "./plane";
import { Solids } from "./solids";
import { SLACK_GRAINS, SLIDING_SHARE } from "./tolerances";

/** The sweep in hand, with what every row and run needs worked out once. */
@unmanaged
class Sweep {
  cells: Cells;
  plane: Plane;
  impact: Impact;
  x: f64;
  y: f64;
  vx: f64;
  vy: f64;
  signX: f64;
  signY: f64;
  slownessX: f64;
  slownessY: f64;
  radius: f64;
  grain: f64;
  slack: f64;
}
const SWEEP = changetype<Sweep>(memory.data(offsetof<Sweep>(), 8));

export function sweepCells(
  cells: Cells,
  solids: Solids,
  path: Path,
  radius: f64,
  grain: f64,
  impact: Impact,
): void {
  if (!solids.isPierced) sweepPlane(cells, solids.bricks, path, radius, grain, impact);
  const walls = solids.walls;
  if (walls) sweepPlane(cells, walls, path, radius, grain, impact);
}

function sweepPlane(
  cells: Cells,
  plane: Plane,
  path: Path,
  radius: f64,
  grain: f64,
  impact: Impact,
): void {
  const x = path.x;
  const y = path.y;
  const vx = path.vx;
  const vy = path.vy;
  const slack = SLACK_GRAINS * grain;
  const reach = radius + 2 * slack;
  const endY = y + vy * impact.time;
  const top = max(indexAt((least(y, endY) - reach) * cells.rowsPerUnit), plane.firstRow);
  const bottom = min(indexAt((most(y, endY) + reach) * cells.rowsPerUnit), plane.lastRow);
  if (top > bottom) return;

  const sweep = SWEEP;
  const signY = copysign<f64>(1, vy);
  const slownessY = slowness(vy);
  sweep.cells = cells;
  sweep.plane = plane;
  sweep.impact = impact;
  sweep.x = x;
  sweep.y = y;
  sweep.vx = vx;
  sweep.vy = vy;
  sweep.signX = copysign<f64>(1, vx);
  sweep.signY = signY;
  sweep.slownessX = slowness(vx);
  sweep.slownessY = slownessY;
  sweep.radius = radius;
  sweep.grain = grain;
  sweep.slack = slack;

  const step = signY < 0 ? -1 : 1;
  const half = cells.cellHeight / 2 + reach;
  for (
    let row = select(top, bottom, step > 0), left = bottom - top;
    left >= 0;
    row += step, left--
  ) {
    const ahead = ((row + 0.5) * cells.cellHeight - y) * signY;
    const enters = most((ahead - half) * slownessY, 0);
    if (enters >= impact.time) return;
    const fromX = x + vx * enters;
    const toX = x + vx * least(most((ahead + half) * slownessY, 0), impact.time);
    const first = max(indexAt((least(fromX, toX) - reach) * cells.columnsPerUnit), 0);
    const last = min(indexAt((most(fromX, toX) + reach) * cells.columnsPerUnit), cells.columns - 1);
    spend(Cost.test + ((last - first) >> 5));
    for (let from = first; from <= last; from += WINDOW) {
      let bits = plane.window(row, from, min(from + WINDOW - 1, last));
      while (bits) {
        // Adding a run's lowest bit carries it to just past its end.
        const carried = bits + (bits & -bits);
        meetRun(row, from + i32(ctz(bits)), from + i32(ctz(carried)) - 1);
        bits &= carried;
      }
    }
  }
}

function meetRun(row: i32, first: i32, last: i32): void {
  const sweep = SWEEP;
  const cells = sweep.cells;
  spend(Cost.test);
  const middleX = ((first + last + 1) * cells.cellWidth) / 2;
  const middleY = (row + 0.5) * cells.cellHeight;
  const halfX = ((last - first + 1) * cells.cellWidth) / 2;
  const halfY = cells.cellHeight / 2 - sweep.plane.rim;
  // From here on, places are measured from the run's middle.
  const x = sweep.x - middleX;
  const y = sweep.y - middleY;
  const gapX = -x * sweep.signX - halfX - sweep.radius;
  const gapY = -y * sweep.signY - halfY - sweep.radius;
  const timeX = most(gapX, 0) * sweep.slownessX;
  const timeY = most(gapY, 0) * sweep.slownessY;
  if (sweep.radius === 0 && gapY > 0 && gapY <= sweep.slack)
    meetSeam(row, first, last, gapX, timeX);
  const time = most(timeX, timeY);
  if (time >= sweep.impact.time) return;

  const atX = x + sweep.vx * time;
  const atY = y + sweep.vy * time;
  if (meetsFace(time, timeY, gapY, sweep.vy, atX, halfX, sweep.vx)) {
    if (meetLevelFace(row, first, last, middleX + atX, time, most(-gapY, 0))) return;
  }
  if (meetsFace(time, timeX, gapX, sweep.vx, atY, halfY, sweep.vy)) {
    const column = sweep.signX > 0 ? first : last;
    if (!sweep.plane.has(column - i32(sweep.signX), row)) {
      keep(column, row, time, -sweep.signX, 0, most(-gapX, 0));
      return;
    }
  }
  if (sweep.radius > 0) meetCorners(row, first, last, x, y, halfX, halfY, atX, atY);
}

/**
 * A point that is about to enter a row may reach a wall first, just where two cells' sides join. It
 * is leaving the one and has yet to reach the other, but it must still bounce.
 */
function meetSeam(row: i32, first: i32, last: i32, gapX: f64, time: f64): void {
  const sweep = SWEEP;
  const plane = sweep.plane;
  const column = sweep.signX > 0 ? first : last;
  const isAhead = sweep.vx !== 0 && gapX >= -sweep.slack && time < sweep.impact.time;
  if (!isAhead || abs(sweep.vy) * time > 2 * sweep.slack || plane.rim > 0) return;
  if (plane.has(column, row - i32(sweep.signY)) && !plane.has(column - i32(sweep.signX), row))
    keep(column, row, time, -sweep.signX, 0, most(-gapX, 0));
}

/** Whether a disc that reaches a run's box at `time` does so on a face, `at` from its middle. */
function meetsFace(
  time: f64,
  faceTime: f64,
  gap: f64,
  speed: f64,
  at: f64,
  half: f64,
  speedAlong: f64,
): bool {
  const sweep = SWEEP;
  const over = abs(at) - half;
  const isAhead =
    i32(faceTime === time) & i32(gap >= -(sweep.radius + sweep.slack)) & i32(speed !== 0);
  // A point that has just bounced in a corner is on the ends of faces that it is leaving.
  const isLeaving = i32(time === 0) & i32(over >= -sweep.grain) & i32(at * speedAlong > 0);
  return (isAhead & i32(over <= sweep.slack) & (isLeaving ^ 1)) !== 0;
}

/** Returns false if other cells cover the face there. */
function meetLevelFace(row: i32, first: i32, last: i32, x: f64, time: f64, depth: f64): bool {
  const sweep = SWEEP;
  const plane = sweep.plane;
  const perUnit = sweep.cells.columnsPerUnit;
  const before = row - i32(sweep.signY);
  let column = max(min(indexAt((x + sweep.slack) * perUnit), last), first);
  if (plane.rim === 0 && plane.has(column, before)) {
    // In an inner corner, the open face may be the one a hair to the left.
    column = max(min(indexAt((x - 2 * sweep.slack) * perUnit), last), first);
    if (plane.has(column, before)) return false;
  }
  keep(column, row, time, 0, -sweep.signY, depth);
  return true;
}

/** The disc reaches the run's square box at (atX, atY), and the corner on that side is the one. */
function meetCorners(
  row: i32,
  first: i32,
  last: i32,
  x: f64,
  y: f64,
  halfX: f64,
  halfY: f64,
  atX: f64,
  atY: f64,
): void {
  const sweep = SWEEP;
  const radius = sweep.radius;
  const vx = sweep.vx;
  const vy = sweep.vy;
  const fromX = x - copysign(halfX, atX);
  const fromY = y - copysign(halfY, atY);
  const square = fromX * fromX + fromY * fromY;
  const approach = -(fromX * vx + fromY * vy);
  const travel = vx * vx + vy * vy;
  const aside = fromX * vy - fromY * vx;
  const room = radius * radius * travel - aside * aside;
  const core = radius - sweep.grain;
  let time: f64 = 0;
  if (square >= core * core) {
    if (i32(approach <= SLIDING_SHARE * radius * (abs(vx) + abs(vy))) | i32(room <= 0)) return;
    // A disc that slides along a face only brushes the corner at the far side of a hole.
    if (vx * vy === 0 && aside * aside >= core * core * travel) return;
    time = most((approach - sqrt(room)) / travel, 0);
    if (time >= sweep.impact.time) return;
  }
  const plane = sweep.plane;
  const sideX = atX < 0 ? -1 : 1;
  const sideY = atY < 0 ? -1 : 1;
  const column = sideX < 0 ? first : last;
  if (plane.has(column + sideX, row) || (plane.rim === 0 && plane.has(column, row + sideY))) return;
  const normalX = fromX + vx * time;
  const normalY = fromY + vy * time;
  const length = lengthOf(normalX, normalY);
  if (length > 0)
    keep(column, row, time, normalX / length, normalY / length, most(radius - length, 0));
}

function keep(column: i32, row: i32, time: f64, normalX: f64, normalY: f64, depth: f64): void {
  const impact = SWEEP.impact;
  impact.set(Met.cell, time, normalX, normalY, depth);
  impact.column = column;
  impact.row = row;
}
