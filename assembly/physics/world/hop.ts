// The quick way through a tick, for a ball that is no larger than a cell and far from any body.
// While its centre is in one cell, it can touch only that cell's sides and corners, so it goes from
// cell to cell and asks about nothing else. It leaves all but plain bounces to `fly`.
//
// Measured from the middle of a cell of width w, a ball at x that heads in the direction s (1 or
// -1) has a gap of w/2 - s·x to that side, less its radius if the cell beyond is solid. It gets
// there at gap / |vx|, and the same holds downwards. The sides come first if gapX·|vy| ≤ gapY·|vx|,
// which compares the two times with no division.

import { Edge } from "../../core/contract";
import { Cost, spend } from "./effort";
import { Flight } from "./flight";
import { indexAt, least, most, NEVER, pick, slowness, stepOf } from "./maths";
import { Plane } from "./plane";
import { bounceSpeed, isSoft } from "./rebound";
import { strikeCell, strikeEdge } from "./strike";
import { RATTLE_GRAINS } from "./tolerances";
import { World } from "./world";

const MOST_BOUNCES = 8;

// The nine cells about a ball are bits, in reading order.
const MIDDLE = 4;
const ROW = 3;
const CORNERS = 0b101_000_101;
const LEFT_COLUMN = 0b001_001_001;
const MIDDLE_COLUMN = 0b010_010_010;
const RIGHT_COLUMN = 0b100_100_100;
const TOP_ROW = 0b000_000_111;
const MIDDLE_ROW = 0b000_111_000;
const BOTTOM_ROW = 0b111_000_000;
/** For each of the nine, two bits: its column among them, and its row. */
const COLUMN_STEPS = 0b10_01_00_10_01_00_10_01_00;
const ROW_STEPS = 0b10_10_10_01_01_01_00_00_00;

/** For each set of `Edge`s, those of the nine that lie beyond them. */
const BEYOND = memory.data(16 * sizeof<u16>(), 2);
for (let edges = 0; edges < 16; edges++) {
  const sides = (edges & Edge.left ? LEFT_COLUMN : 0) | (edges & Edge.right ? RIGHT_COLUMN : 0);
  const ends = (edges & Edge.top ? TOP_ROW : 0) | (edges & Edge.bottom ? BOTTOM_ROW : 0);
  store<u16>(BEYOND + 2 * edges, sides | ends);
}

/** Returns false if it gives up. The ball is then as its last bounce left it. */
export function hop(world: World, ball: Flight): bool {
  const cells = world.cells;
  const kind = ball.kind;
  const plane = kind.solids.live;
  const radius = kind.radius;
  const rattle = RATTLE_GRAINS * world.grain;
  let column = indexAt(ball.x * cells.columnsPerUnit);
  let row = indexAt(ball.y * cells.rowsPerUnit);
  let around = inline.always(cellsAbout(world, plane, column, row));
  if (around & (1 << MIDDLE)) return false;
  for (let bounces = 0; bounces < MOST_BOUNCES; ) {
    const vx = ball.vx;
    const vy = ball.vy;
    const span = 1 - ball.time;
    const stepX = stepOf(vx);
    const stepY = stepOf(vy);
    // Places are measured from the middle of the cell.
    const x = ball.x - (column + 0.5) * cells.cellWidth;
    const y = ball.y - (row + 0.5) * cells.cellHeight;
    const blockedX = (around >> (MIDDLE + stepX)) & 1;
    const blockedY = (around >> (MIDDLE + ROW * stepY)) & 1;
    const gapX = cells.cellWidth / 2 - x * stepX - radius * blockedX;
    const gapY = cells.cellHeight / 2 - y * stepY - radius * blockedY;
    const corners = radius > 0 ? bareCorners(around) : 0;
    // Rounding could carry it onto what is only just ahead, so that counts as within reach.
    const room = least(gapX - abs(vx) * span, gapY - abs(vy) * span);
    let time = NEVER;
    let sideways = 0;
    if (room <= rattle) {
      sideways = i32(gapX * abs(vy) <= gapY * abs(vx)) & i32(vx !== 0);
      time = pick(gapX, gapY, sideways) * slowness(pick(vx, vy, sideways));
    }
    let struck = MIDDLE + select(stepX, ROW * stepY, sideways);
    let normalX: f64 = -stepX & -sideways;
    let normalY: f64 = -stepY & (sideways - 1);

    for (let bare = corners; bare; bare &= bare - 1) {
      const fromX = x - sideOf(bare & -bare, RIGHT_COLUMN) * (cells.cellWidth / 2);
      const fromY = y - sideOf(bare & -bare, BOTTOM_ROW) * (cells.cellHeight / 2);
      const reached = timeToCorner(fromX, fromY, vx, vy, radius, world.grain);
      if (reached >= least(time, span)) continue;
      time = reached;
      struck = ctz(bare);
      normalX = (fromX + vx * time) / radius;
      normalY = (fromY + vy * time) / radius;
    }

    if (time > span) {
      if (room <= rattle) return false;
      ball.x += vx * span;
      ball.y += vy * span;
      return true;
    }
    const nextColumn = column + ((COLUMN_STEPS >> (2 * struck)) & 3) - 1;
    const nextRow = row + ((ROW_STEPS >> (2 * struck)) & 3) - 1;
    if (!((around >> struck) & 1)) {
      spend(Cost.test);
      column = nextColumn;
      row = nextRow;
      around = cellsAbout(world, plane, column, row);
      if (around & (1 << MIDDLE)) return false;
      continue;
    }

    const closing = -(vx * normalX + vy * normalY);
    const pull = kind.pullAlong(normalX, normalY);
    const leaving = bounceSpeed(closing, pull, ball.time + time, kind.bounce);
    // A plain bounce begins and ends clear of the surface.
    const clearance = least(time * closing, (span - time) * leaving);
    if (i32(clearance < rattle) | i32(isSoft(closing, pull))) return false;
    ball.x += vx * time;
    ball.y += vy * time;
    ball.time += time;
    ball.vx = vx + normalX * (closing + leaving);
    ball.vy = vy + normalY * (closing + leaving);
    if (!plane.has(nextColumn, nextRow)) inline.always(strikeEdge(world, ball, normalX, normalY));
    else if (inline.always(strikeCell(world, ball, nextColumn, nextRow, normalX, normalY)))
      around &= ~(1 << struck);
    bounces++;
  }
  return false;
}

/** What is solid about a cell: live cells, and all beyond a closed edge. Off the grid, all is. */
function cellsAbout(world: World, plane: Plane, column: i32, row: i32): i32 {
  const cells = world.cells;
  if (i32(u32(column) >= u32(cells.columns)) | i32(u32(row) >= u32(cells.rows))) return -1;
  const at = plane.rowAt(row) + ((column - 1) >> 3);
  const shift = (column - 1) & 7;
  const above = (i32(load<u16>(at - plane.rowBytes)) >> shift) & 7;
  const level = (i32(load<u16>(at)) >> shift) & 7;
  const below = (i32(load<u16>(at + plane.rowBytes)) >> shift) & 7;
  const sides =
    select(Edge.left, 0, column === 0) | select(Edge.right, 0, column === cells.columns - 1);
  const ends = select(Edge.top, 0, row === 0) | select(Edge.bottom, 0, row === cells.rows - 1);
  return (
    above |
    (level << ROW) |
    (below << (2 * ROW)) |
    load<u16>(BEYOND + 2 * ((sides | ends) & world.closed))
  );
}

/** The solid diagonal cells whose corner neither of the cells beside it covers. */
function bareCorners(around: i32): i32 {
  const upright = around & MIDDLE_COLUMN;
  const level = around & MIDDLE_ROW;
  return around & CORNERS & ~((upright << 1) | (upright >> 1) | (level << ROW) | (level >> ROW));
}

function sideOf(bit: i32, far: i32): f64 {
  return 2 * i32((bit & far) !== 0) - 1;
}

/**
 * (x, y) is measured from the corner. A ball that is already sunk in it gets 0. With p the place
 * and v the velocity, |p + vt| = r gives t = (-p·v - √(r²|v|² - (p×v)²)) / |v|².
 */
function timeToCorner(x: f64, y: f64, vx: f64, vy: f64, radius: f64, grain: f64): f64 {
  const core = radius - grain;
  if (x * x + y * y < core * core) return 0;
  const approach = -(x * vx + y * vy);
  const travel = vx * vx + vy * vy;
  const aside = x * vy - y * vx;
  const room = radius * radius * travel - aside * aside;
  if (i32(approach <= 0) | i32(room <= 0)) return NEVER;
  return most((approach - sqrt(room)) / travel, 0);
}
