// Whether a ball that stands at a place overlaps anything. Touching is not overlapping.

import { Body } from "./body";
import { Box } from "./box";
import { Cells, NO_CELL } from "./cells";
import { Kind } from "./kind";
import { most } from "./maths";
import { NO_COLUMN, Plane } from "./plane";
import { Solids } from "./solids";
import { sweepShape } from "./sweep-shape";
import { TOUCH_GRAINS } from "./tolerances";
import { World } from "./world";

const AROUND = changetype<Box>(memory.data(offsetof<Box>(), 8));

export function isClear(world: World, kind: Kind, x: f64, y: f64): bool {
  return isClearOfGrid(world, kind, x, y) && isClearOfLines(world, kind, x, y);
}

/** Clear of the cells and the closed edges. */
export function isClearOfGrid(world: World, kind: Kind, x: f64, y: f64): bool {
  const give = TOUCH_GRAINS * world.grain;
  const solids = kind.solids;
  if (kind.radius > 0) {
    const stops = kind.stops;
    if (most(most(stops.left - x, x - stops.right), most(stops.top - y, y - stops.bottom)) > give)
      return false;
    const cells = world.cells;
    if (!solids.walls && solids.live.has(cells.columnAt(x), cells.rowAt(y))) return false;
    return overlappedCell(cells, solids, x, y, kind.radius - give) === NO_CELL;
  }
  // A point may lie on a face, and not on the seam between two cells.
  for (let corner = 0; corner < 4; corner++) {
    const nearX = corner & 1 ? x + give : x - give;
    const nearY = corner & 2 ? y + give : y - give;
    const inGrid = nearX > 0 && nearY > 0 && nearX < world.width && nearY < world.height;
    if (inGrid && overlappedCell(world.cells, solids, nearX, nearY, 0) === NO_CELL) return true;
  }
  return false;
}

/** One of the cells that a disc overlaps, or `NO_CELL`. */
export function overlappedCell(cells: Cells, solids: Solids, x: f64, y: f64, radius: f64): i32 {
  const walls = solids.walls;
  const brick = solids.isPierced ? NO_CELL : overlappedIn(cells, solids.bricks, x, y, radius);
  return walls && brick === NO_CELL ? overlappedIn(cells, walls, x, y, radius) : brick;
}

function overlappedIn(cells: Cells, plane: Plane, x: f64, y: f64, radius: f64): i32 {
  const bottom = min(cells.rowAt(y + radius), plane.lastRow);
  for (let row = max(cells.rowAt(y - radius), plane.firstRow); row <= bottom; row++) {
    const away = most(
      abs((row + 0.5) * cells.cellHeight - y) - cells.cellHeight / 2 + plane.rim,
      0,
    );
    if (away > radius) continue;
    const half = sqrt(radius * radius - away * away);
    const last = min(cells.columnAt(x + half), cells.columns - 1);
    const column = plane.find(row, max(cells.columnAt(x - half), 0), last);
    if (column !== NO_COLUMN) return row * cells.columns + column;
  }
  return NO_CELL;
}

function isClearOfLines(world: World, kind: Kind, x: f64, y: f64): bool {
  const radius = kind.standoff - TOUCH_GRAINS * world.grain;
  const finder = world.finder;
  AROUND.around(x, y, radius);
  for (let body = finder.first(AROUND); body; body = finder.next()) {
    if (body.stops(kind) && overlapsLines(body, 1, x, y, radius)) return false;
  }
  return true;
}

/** Whether a disc overlaps a body's outline, at a time in the tick. */
function overlapsLines(body: Body, time: f64, x: f64, y: f64, radius: f64): bool {
  const pose = body.poseAt(time);
  return (
    sweepShape(body.shape, pose.ownX(x, y), pose.ownY(x, y), 0, 0, radius / pose.scale, 0) <= 1
  );
}

/** Whether a disc overlaps a body's outline or is inside it. */
export function isCovered(body: Body, time: f64, x: f64, y: f64, radius: f64): bool {
  return overlapsLines(body, time, x, y, radius) || isInside(body, time, x, y);
}

/** Whether a point is inside a closed body, at a time in the tick. */
export function isInside(body: Body, time: f64, x: f64, y: f64): bool {
  if (!body.shape.closed) return false;
  const pose = body.poseAt(time);
  return body.shape.contains(pose.ownX(x, y), pose.ownY(x, y));
}
