// Which bodies touch cells, where they stand at the end of a tick. Each gets one touch: the first
// cell found, and a normal that sums the open faces of all the cells that it touches. A body that
// goes further than it is thick also touches what it passes on the way.

import { Body, Pose } from "./body";
import { Cells, NO_CELL } from "./cells";
import { TouchKind } from "./contract";
import { Cost, spend } from "./effort";
import { Impact, Met } from "./impact";
import { clamp, least, lengthOf, most } from "./maths";
import { isInside } from "./overlap";
import { Path } from "./path";
import { NO_COLUMN, Plane } from "./plane";
import { Solids } from "./solids";
import { sweepCells } from "./sweep-cells";
import { sweepShape } from "./sweep-shape";
import { RAY_GRAINS } from "./tolerances";
import { World } from "./world";

@unmanaged
class Footing {
  cell: i32;
  x: f64;
  y: f64;
  normalX: f64;
  normalY: f64;
}
const FOOTING = changetype<Footing>(memory.data(offsetof<Footing>(), 8));

const WAY = changetype<Path>(memory.data(offsetof<Path>(), 8));
const FIRST = changetype<Impact>(memory.data(offsetof<Impact>(), 8));

export function touchCells(world: World): void {
  if (world.cells.all.live.isEmpty) return;
  const grounded = world.bodies.grounded;
  const count = grounded.count;
  grounded.count = 0;
  for (let place = 0; place < count; place++) {
    const body = grounded.at(place);
    const touches = !body.isLeaving && !world.isSpent && touchGround(world, body);
    // A filed body can touch no more cells until one is added near it.
    if (touches || !body.isFiled || world.isSpent) grounded.push(body);
  }
}

function touchGround(world: World, body: Body): bool {
  const cells = world.cells;
  const solids = cells.onLayers(body.mask, body.box);
  if (!solids || !hasCellsNear(cells, solids.live, body)) return false;
  if (!findFooting(cells, solids, body, 1)) {
    const travel = lengthOf(body.to.x - body.from.x, body.to.y - body.from.y);
    const isFleeting = travel > body.shape.thickness * body.to.scale;
    // One that leaves the cells in this tick touched them at the end of the last.
    if (!isFleeting || findFooting(cells, solids, body, 0) || !findPassed(world, solids, body))
      return false;
  }
  const at = FOOTING;
  world.touches.noteInside(TouchKind.cell, body.id, at.cell, at.x, at.y, at.normalX, at.normalY);
  return true;
}

/** `time` is 0 or 1. */
function findFooting(cells: Cells, solids: Solids, body: Body, time: f64): bool {
  const pose = body.poseAt(time);
  const walls = solids.walls;
  FOOTING.cell = NO_CELL;
  FOOTING.normalX = FOOTING.normalY = 0;
  trace(cells, solids.bricks, body, pose);
  if (walls) trace(cells, walls, body, pose);
  if (FOOTING.cell === NO_CELL && body.shape.closed)
    findInRuns(cells, solids.live, body, time, false);
  return FOOTING.cell !== NO_CELL;
}

/** A cell on the way is either in the path of a corner, or is swept over whole. */
function findPassed(world: World, solids: Solids, body: Body): bool {
  const cells = world.cells;
  const shape = body.shape;
  FIRST.reset(1);
  if (shape.isCircle) sweepCorner(world, solids, body, 0, 0);
  for (let index = 0; index < shape.count; index++) {
    const segment = shape.segment(index);
    sweepCorner(world, solids, body, segment.x1, segment.y1);
    if (!segment.continues) sweepCorner(world, solids, body, segment.x2, segment.y2);
  }
  if (FIRST.met === Met.nothing) findInRuns(cells, solids.live, body, 0, true);
  return FOOTING.cell !== NO_CELL;
}

function sweepCorner(world: World, solids: Solids, body: Body, x: f64, y: f64): void {
  const radius = body.shape.isCircle ? body.reach : 0;
  const fromX = body.from.worldX(x, y);
  const fromY = body.from.worldY(x, y);
  const sooner = FIRST.time;
  WAY.set(fromX, fromY, body.to.worldX(x, y) - fromX, body.to.worldY(x, y) - fromY);
  sweepCells(world.cells, solids, WAY, radius, RAY_GRAINS * world.grain, FIRST);
  if (FIRST.time === sooner) return;
  FOOTING.cell = FIRST.row * world.cells.columns + FIRST.column;
  FOOTING.normalX = FIRST.normalX;
  FOOTING.normalY = FIRST.normalY;
  FOOTING.x = fromX + WAY.vx * FIRST.time - FIRST.normalX * radius;
  FOOTING.y = fromY + WAY.vy * FIRST.time - FIRST.normalY * radius;
}

function hasCellsNear(cells: Cells, plane: Plane, body: Body): bool {
  const box = body.box;
  const first = max(cells.columnAt(box.left), 0);
  const last = min(cells.columnAt(box.right), cells.columns - 1);
  const bottom = min(cells.rowAt(box.bottom), plane.lastRow);
  for (let row = max(cells.rowAt(box.top), plane.firstRow); row <= bottom; row++) {
    if (plane.find(row, first, last) !== NO_COLUMN) return true;
  }
  return false;
}

function trace(cells: Cells, plane: Plane, body: Body, pose: Pose): void {
  if (body.shape.isCircle) traceCircle(cells, plane, body, pose);
  else traceLines(cells, plane, body, pose);
}

/** Takes every cell that the disc overlaps. */
function traceCircle(cells: Cells, plane: Plane, body: Body, pose: Pose): void {
  const radius = body.reach + body.touchMargin / 2;
  const bottom = min(cells.rowAt(pose.y + radius), plane.lastRow);
  for (let row = max(cells.rowAt(pose.y - radius), plane.firstRow); row <= bottom; row++) {
    const top = row * cells.cellHeight;
    const y = clamp(pose.y, top + plane.rim, top + cells.cellHeight - plane.rim);
    if (abs(y - pose.y) > radius) continue;
    const half = sqrt(radius * radius - (y - pose.y) * (y - pose.y));
    const last = min(cells.columnAt(pose.x + half), cells.columns - 1);
    let column = plane.find(row, max(cells.columnAt(pose.x - half), 0), last);
    for (; column !== NO_COLUMN; column = plane.find(row, column + 1, last)) {
      const x = clamp(pose.x, column * cells.cellWidth, (column + 1) * cells.cellWidth);
      addCell(cells, plane, pose, column, row, x, y);
    }
  }
}

function traceLines(cells: Cells, plane: Plane, body: Body, pose: Pose): void {
  spend(body.shape.count * Cost.test);
  const margin = body.touchMargin / 2;
  const half = cells.cellHeight / 2 - plane.rim + margin;
  for (let index = 0; index < body.shape.count; index++) {
    const segment = body.shape.segment(index);
    const x = pose.worldX(segment.x1, segment.y1);
    const y = pose.worldY(segment.x1, segment.y1);
    const dx = pose.worldX(segment.x2, segment.y2) - x;
    const dy = pose.worldY(segment.x2, segment.y2) - y;
    const bottom = min(cells.rowAt(most(y, y + dy) + margin), plane.lastRow);
    for (
      let row = max(cells.rowAt(least(y, y + dy) - margin), plane.firstRow);
      row <= bottom;
      row++
    ) {
      const middle = (row + 0.5) * cells.cellHeight;
      if (abs(y + dy / 2 - middle) > half + abs(dy) / 2) continue;
      const fromX = dy === 0 ? x : x + dx * clamp((middle - half - y) / dy, 0, 1);
      const toX = dy === 0 ? x + dx : x + dx * clamp((middle + half - y) / dy, 0, 1);
      const left = least(fromX, toX);
      const right = most(fromX, toX);
      const last = min(cells.columnAt(right + margin), cells.columns - 1);
      let column = plane.find(row, max(cells.columnAt(left - margin), 0), last);
      for (; column !== NO_COLUMN; column = plane.find(row, column + 1, last)) {
        const atX = clamp((column + 0.5) * cells.cellWidth, left, right);
        const atY =
          left < right
            ? y + (dy * (atX - x)) / dx
            : clamp(middle, least(y, y + dy), most(y, y + dy));
        addCell(cells, plane, pose, column, row, atX, atY);
      }
    }
  }
}

/**
 * No line touches a cell, so each run of cells is wholly inside the body or wholly outside. In the
 * same way, once no corner has met it, it is wholly swept over or not at all.
 */
function findInRuns(cells: Cells, plane: Plane, body: Body, time: f64, isSwept: bool): void {
  const box = body.box;
  const last = min(cells.columnAt(box.right), cells.columns - 1);
  const bottom = min(cells.rowAt(box.bottom), plane.lastRow);
  for (let row = max(cells.rowAt(box.top), plane.firstRow); row <= bottom; row++) {
    const y = (row + 0.5) * cells.cellHeight;
    let column = plane.find(row, max(cells.columnAt(box.left), 0), last);
    for (; column !== NO_COLUMN; column = plane.find(row, plane.runEnd(row, column), last)) {
      const x = (column + 0.5) * cells.cellWidth;
      if (!(isSwept ? isSweptOver(body, x, y) : isInside(body, time, x, y))) continue;
      addCell(cells, plane, body.poseAt(time), column, row, x, y);
      return;
    }
  }
}

function isSweptOver(body: Body, x: f64, y: f64): bool {
  const fromX = body.from.ownX(x, y);
  const fromY = body.from.ownY(x, y);
  const dx = body.to.ownX(x, y) - fromX;
  const dy = body.to.ownY(x, y) - fromY;
  return sweepShape(body.shape, fromX, fromY, dx, dy, body.touchMargin / body.to.scale, 0) <= 1;
}

function addCell(
  cells: Cells,
  plane: Plane,
  pose: Pose,
  column: i32,
  row: i32,
  x: f64,
  y: f64,
): void {
  const footing = FOOTING;
  if (footing.cell === NO_CELL) {
    footing.cell = row * cells.columns + column;
    footing.x = x;
    footing.y = y;
  }
  // Only the faces that look towards the body count, or a thin floor's two would cancel.
  const across = pose.x * cells.columnsPerUnit - column;
  const down = pose.y * cells.rowsPerUnit - row;
  const sideX = i32(across >= 1) - i32(across <= 0);
  const sideY = i32(down >= 1) - i32(down <= 0);
  if (!plane.has(column + sideX, row)) footing.normalX += sideX * cells.cellHeight;
  if (!plane.has(column, row + sideY)) footing.normalY += sideY * cells.cellWidth;
}
