// Finds room for a ball that something has landed on or crushed. It goes to the nearest clear
// place in eight directions. It stays on its own side of every line if it can, and of every closed
// outline if it cannot. Failing that, it takes the nearest clear place of any sort.

import { Pointer } from "../../core/arrays";
import { Body } from "./body";
import { Box } from "./box";
import { Cost, spend } from "./effort";
import { Flight } from "./flight";
import { Impact, Met } from "./impact";
import { lengthOf, most, NEVER } from "./maths";
import { isClear, isInside } from "./overlap";
import { Path } from "./path";
import { sweepCells } from "./sweep-cells";
import { sweepShape } from "./sweep-shape";
import { World } from "./world";

/** In the order that settles a tie: up, sideways, down, and then the diagonals. */
const DIRECTIONS = 8;
const ACROSS = memory.data<f64>([
  0,
  -1,
  1,
  0,
  -Math.SQRT1_2,
  Math.SQRT1_2,
  -Math.SQRT1_2,
  Math.SQRT1_2,
]);
const DOWN = memory.data<f64>([
  -1,
  0,
  0,
  1,
  -Math.SQRT1_2,
  -Math.SQRT1_2,
  Math.SQRT1_2,
  Math.SQRT1_2,
]);
const ALL_DIRECTIONS = (1 << DIRECTIONS) - 1;

/** Rings of places are tried further and further out, and the last step is then halved back. */
const FIRST_RING_GRAINS = 1024;
const RING_GROWTH = 2;
const HALVINGS = 8;

/** Four cells each way, where cells are square. */
const MOST_STEPS_ASIDE = 16;
/** How far the next try goes, in each of the first four directions. */
const MOVES = changetype<Pointer<f64>>(memory.data(4 * sizeof<f64>(), 8));

enum Keep {
  everySide,
  closedSides,
  /** It may pass cells and leave a closed outline, but enters none. */
  outside,
}

const WAY = changetype<Path>(memory.data(offsetof<Path>(), 8));
const FOUND = changetype<Path>(memory.data(offsetof<Path>(), 8));
const OBSTACLE = changetype<Impact>(memory.data(offsetof<Impact>(), 8));
const SPOT = changetype<Box>(memory.data(offsetof<Box>(), 8));
const SWEPT = changetype<Box>(memory.data(offsetof<Box>(), 8));

/**
 * Moves a ball that stands at `ball` at its `time`, if need be. Returns false if there is no room.
 */
export function findRefuge(world: World, ball: Flight): bool {
  if (accepts(world, ball, f32(ball.x), f32(ball.y), Keep.everySide)) return true;
  if (world.isSpent) return true;
  if (searchRings(world, ball, Keep.everySide) || searchRings(world, ball, Keep.closedSides))
    return true;
  if (!world.isLater) return searchGrid(world, ball, NEVER);

  const x = ball.x;
  const y = ball.y;
  if (searchRings(world, ball, Keep.outside)) {
    // The eight directions may have passed by somewhere nearer.
    const foundX = ball.x;
    const foundY = ball.y;
    ball.x = x;
    ball.y = y;
    if (searchGrid(world, ball, lengthOf(foundX - x, foundY - y))) return true;
    ball.x = foundX;
    ball.y = foundY;
    return true;
  }
  return searchGrid(world, ball, NEVER) || stayEnclosed(world, ball);
}

/** A body has landed that leaves no room outside itself, so the ball had better stay in it. */
function stayEnclosed(world: World, ball: Flight): bool {
  if (ball.mayStay) return false;
  ball.mayStay = true;
  return findRefuge(world, ball);
}

/**
 * The quick way out of cells: the shortest move up, sideways or down that leaves the ball flush
 * with a line of the grid. Returns false, and moves nothing, if none of the first few will do.
 */
export function stepAside(world: World, ball: Flight): bool {
  const width = world.cells.cellWidth;
  const height = world.cells.cellHeight;
  MOVES[0] = pastLine(ball.kind.radius + ball.y, height);
  MOVES[1] = pastLine(ball.kind.radius + ball.x, width);
  MOVES[2] = pastLine(ball.kind.radius - ball.x, width);
  MOVES[3] = pastLine(ball.kind.radius - ball.y, height);
  for (let tries = 0; tries < MOST_STEPS_ASIDE; tries++) {
    const near = i32(MOVES[1] < MOVES[0]);
    const far = 2 + i32(MOVES[3] < MOVES[2]);
    const direction = select(far, near, MOVES[far] < MOVES[near]);
    const x = along(ball.x, ACROSS, direction, MOVES[direction]);
    const y = along(ball.y, DOWN, direction, MOVES[direction]);
    if (accepts(world, ball, x, y, Keep.everySide)) {
      ball.x = x;
      ball.y = y;
      return true;
    }
    MOVES[direction] += direction === 0 || direction === 3 ? height : width;
  }
  return false;
}

function pastLine(place: f64, pitch: f64): f64 {
  return place - floor(place / pitch) * pitch;
}

function searchRings(world: World, ball: Flight, keep: Keep): bool {
  const furthest = lengthOf(world.width, world.height) * RING_GROWTH;
  let near: f64 = 0;
  let far = most(ball.kind.radius, FIRST_RING_GRAINS * world.grain);
  let open = openAt(world, ball, far, ALL_DIRECTIONS, keep);
  while (!open) {
    near = far;
    far *= RING_GROWTH;
    if (far > furthest) return false;
    open = openAt(world, ball, far, ALL_DIRECTIONS, keep);
  }
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (near + far) / 2;
    const stillOpen = openAt(world, ball, middle, open, keep);
    if (stillOpen) {
      far = middle;
      open = stillOpen;
    } else near = middle;
  }
  ball.x = along(ball.x, ACROSS, ctz(open), far);
  ball.y = along(ball.y, DOWN, ctz(open), far);
  return true;
}

/** Those of the directions, as bits, in which the place at `distance` will do. */
function openAt(world: World, ball: Flight, distance: f64, directions: i32, keep: Keep): i32 {
  let open = 0;
  for (let rest = directions; rest; rest &= rest - 1) {
    const x = along(ball.x, ACROSS, ctz(rest), distance);
    const y = along(ball.y, DOWN, ctz(rest), distance);
    if (accepts(world, ball, x, y, keep)) open |= rest & -rest;
  }
  return open;
}

function along(from: f64, axis: usize, direction: i32, distance: f64): f32 {
  return f32(from + load<f64>(axis + direction * sizeof<f64>()) * distance);
}

function accepts(world: World, ball: Flight, x: f32, y: f32, keep: Keep): bool {
  spend(Cost.leg);
  if (world.isOutside(x, y) || !isClear(world, ball.kind, x, y)) return false;
  if (keep === Keep.outside) return !isEnclosed(world, ball, x, y);
  return keepsSides(world, ball, x, y, keep) && !entersCell(world, ball, x, y);
}

function keepsSides(world: World, ball: Flight, x: f64, y: f64, keep: Keep): bool {
  const finder = world.finder;
  SWEPT.span(ball.x, ball.y, x, y, world.grain);
  for (let body = finder.first(SWEPT); body; body = finder.next()) {
    if (!body.stops(ball.kind)) continue;
    const wasInside = isInside(body, ball.time, ball.x, ball.y);
    const mustLeave = body.landed && wasInside && !belongsIn(body, ball);
    if (isInside(body, 1, x, y) !== (wasInside && !mustLeave)) return false;
    if (keep === Keep.everySide && !mustLeave && crossesLine(body, ball, x, y, world.grain))
      return false;
  }
  return true;
}

/** A ball that a body held before it was put again, in a cup or a jar, is not thrown out of it. */
function belongsIn(body: Body, ball: Flight): bool {
  const shape = body.formerShape;
  if (ball.mayStay || !shape) return ball.mayStay;
  const x = body.former.ownX(ball.x, ball.y);
  const y = body.former.ownY(ball.x, ball.y);
  SPOT.around(x, y, 0);
  return shape.closed ? shape.contains(x, y) : shape.bounds.meets(SPOT);
}

function crossesLine(body: Body, ball: Flight, x: f64, y: f64, grain: f64): bool {
  const then = body.poseAt(ball.time);
  const fromX = then.ownX(ball.x, ball.y);
  const fromY = then.ownY(ball.x, ball.y);
  const dx = body.to.ownX(x, y) - fromX;
  const dy = body.to.ownY(x, y) - fromY;
  // A line that has landed right on the ball's centre may be left on either side.
  const share = sweepShape(body.shape, fromX, fromY, dx, dy, grain / 16 / body.to.scale, 0);
  return share > 0 && share <= 1;
}

/** The way out of the cells that cover a ball does not count. */
function entersCell(world: World, ball: Flight, x: f64, y: f64): bool {
  WAY.set(ball.x, ball.y, x - ball.x, y - ball.y);
  OBSTACLE.reset(1);
  sweepCells(world.cells, ball.kind.solids, WAY, 0, world.grain / 16, OBSTACLE);
  return OBSTACLE.met !== Met.nothing;
}

/**
 * Tries the ball in the top left corner of each cell that is nearer than `within`, and takes the
 * nearest that is clear. A first edition takes the first.
 */
function searchGrid(world: World, ball: Flight, within: f64): bool {
  const cells = world.cells;
  const kind = ball.kind;
  if (world.fullFor === kind && !ball.mayStay) return false;
  const fromX = ball.x;
  const fromY = ball.y;
  const first = max(cells.columnAt(fromX - within - kind.standoff), 0);
  const last = min(cells.columnAt(fromX + within), cells.columns - 1);
  const bottom = min(cells.rowAt(fromY + within), cells.rows - 1);
  let nearest = within * within;
  for (let row = max(cells.rowAt(fromY - within - kind.standoff), 0); row <= bottom; row++) {
    if (world.isSpent) return true;
    spend((last - first + 1) * Cost.glance);
    for (let column = first; column <= last; column++) {
      if (kind.solids.live.has(column, row) && !kind.pierces) continue;
      const x = f32(column * cells.cellWidth + kind.standoff);
      const y = f32(row * cells.cellHeight + kind.standoff);
      const square = (x - fromX) * (x - fromX) + (y - fromY) * (y - fromY);
      if (square >= nearest || !accepts(world, ball, x, y, Keep.outside)) continue;
      FOUND.set(x, y, 0, 0);
      nearest = world.isLater ? square : 0;
    }
  }
  if (nearest === within * within) {
    if (within === NEVER) world.fullFor = kind;
    return false;
  }
  ball.x = FOUND.x;
  ball.y = FOUND.y;
  return true;
}

function isEnclosed(world: World, ball: Flight, x: f64, y: f64): bool {
  SWEPT.around(x, y, 0);
  for (let body = world.finder.first(SWEPT); body; body = world.finder.next()) {
    if (!body.stops(ball.kind) || !isInside(body, 1, x, y)) continue;
    const wasInside = world.isLater && isInside(body, ball.time, ball.x, ball.y);
    if (!wasInside || (body.landed && !belongsIn(body, ball))) return true;
  }
  return false;
}
