// A ball whose tick has left it just as it was, or only slid it along a level floor, will do the
// same again until something changes. It is then said to rest: it coasts with no weight, and the
// touches that it made are repeated for it. Like a countdown, this only saves work.

import { Ball, MOST_REPEATS } from "./balls";
import { Box } from "./box";
import { Stop } from "./contract";
import { Flight } from "./flight";
import { HORIZON } from "./lookahead";
import { least, most, slowness, wholeTicks } from "./maths";
import { WINDOW } from "./plane";
import { GRAVITY_TICKS } from "./rebound";
import { keepTouches } from "./repeats";
import { World } from "./world";

export const LONGEST_REST = 255;

const AROUND = changetype<Box>(memory.data(offsetof<Box>(), 8));

/**
 * `before` had its velocity for the tick, and `after` is the outcome. The ball has struck nothing.
 */
export function tryToRest(
  world: World,
  place: i32,
  flight: Flight,
  before: Ball,
  after: Ball,
): void {
  const kind = flight.kind;
  if (after.y !== before.y || after.vy !== 0 || before.vy !== kind.pullY) return;
  if (after.vx === 0 && after.x === before.x && before.vx === kind.pullX) lie(world, place, flight);
  else if (after.vx === before.vx && world.touches.count === flight.firstTouch && isSliding(flight))
    slide(world, place, flight, after);
}

function lie(world: World, place: i32, flight: Flight): void {
  const count = world.touches.count - flight.firstTouch;
  if (count > MOST_REPEATS || world.stop !== Stop.none) return;
  // This holds all that `play` looks at, since even a body that is only near rules out `hop`.
  AROUND.around(flight.x, flight.y, flight.kind.leeway + (GRAVITY_TICKS + 2) * flight.kind.pull);
  for (let body = world.finder.first(AROUND); body; body = world.finder.next()) {
    if (!body.meets(flight.kind)) continue;
    if (!body.isFiled) return;
    body.bears = true;
  }
  if (!keepTouches(world, place, flight.firstTouch)) {
    world.hasGivenWay = true;
    return;
  }
  rest(world, place, AROUND);
  world.balls.setCountdowns(place, LONGEST_REST, LONGEST_REST);
}

/**
 * Whether its one contact was with a level floor of cells or an edge, which only bore its weight.
 */
function isSliding(flight: Flight): bool {
  const kind = flight.kind;
  const isLevel = flight.contacts === 1 && flight.lastWasSoft && flight.lastX === 0;
  const isSmooth = kind.friction === 0 && kind.pullX === 0 && !kind.turns && !kind.pierces;
  return isLevel && isSmooth && !flight.metBody && !kind.solids.walls;
}

/** It can slide as far as the floor goes on beneath it, and nothing stands in its way. */
function slide(world: World, place: i32, flight: Flight, ball: Ball): void {
  const cells = world.cells;
  const kind = flight.kind;
  const reach = kind.leeway;
  const plane = kind.solids.watched;
  const isRightwards = ball.vx > 0;
  let end = isRightwards ? world.width - reach : reach;
  if (flight.time > 0) {
    if (kind.isSteered || ball.x <= safeFromTies(ball.vx)) return;
    if (!isRightwards) end = most(end, safeFromTies(ball.vx));
  }

  const floorRow = cells.rowAt(ball.y + kind.downY * (kind.radius + cells.cellHeight / 2));
  const top = max(kind.downY > 0 ? cells.rowAt(ball.y - reach) : floorRow + 1, 0);
  const bottom = min(kind.downY > 0 ? floorRow - 1 : cells.rowAt(ball.y + reach), cells.rows - 1);
  const hasFloor = u32(floorRow) < u32(cells.rows);
  if (hasFloor || (top <= plane.lastRow && bottom >= plane.firstRow)) {
    // The columns from its back to as far ahead as one load can see.
    const back = cells.columnAt(isRightwards ? ball.x - reach : ball.x + reach);
    const first = max(isRightwards ? back : back - (WINDOW - 1), 0);
    const last = min(isRightwards ? back + (WINDOW - 1) : back, cells.columns - 1);
    const all = (u64(2) << u64(last - first)) - 1;
    let stoppers = hasFloor ? all ^ kind.solids.live.window(floorRow, first, last) : u64(0);
    for (let row = top; row <= bottom; row++) stoppers |= plane.window(row, first, last);
    if (isRightwards)
      end = least(end, (first + i32(ctz(stoppers | ~all))) * cells.cellWidth - reach);
    else end = most(end, (first + 64 - i32(clz(stoppers))) * cells.cellWidth + reach);
  }
  const ahead = isRightwards ? end - ball.x : ball.x - end;
  const ticks = least(most(ahead, 0) * slowness(ball.vx), HORIZON);
  if (ticks < 2) return;
  AROUND.span(ball.x, ball.y, ball.x + ball.vx * ticks, ball.y, reach);
  rest(world, place, AROUND);
  world.balls.setCountdowns(place, wholeTicks(ticks), 0);
}

/**
 * A ball that is stored a hair above its floor falls for part of each tick. Its x is then the sum
 * of two legs, which can round the other way from coasting where x + vx lies midway between two
 * f32s. That cannot happen to the right of this place, where the last bit of `vx` is too small.
 */
function safeFromTies(vx: f32): f64 {
  const bits = reinterpret<i32>(vx);
  const lastBit = (bits & 0x7fffff) === 0 ? vx : vx - reinterpret<f32>(bits & (bits - 1));
  return abs<f64>(lastBit) * f64(1 << 26);
}

/** The ball counts on the cells in `box` to stay as they are. */
function rest(world: World, place: i32, box: Box): void {
  const cells = world.cells;
  const last = min(cells.columnAt(box.right), cells.columns - 1);
  const bottom = min(cells.rowAt(box.bottom), cells.rows - 1);
  for (let row = max(cells.rowAt(box.top), 0); row <= bottom; row++) {
    for (let first = max(cells.columnAt(box.left), 0); first <= last; first += WINDOW)
      cells.bearing.set(row, first, min(first + WINDOW - 1, last));
  }
  world.balls.rest(place);
  world.hasResters = true;
}

/** Whether something that a resting ball counts on has changed. */
export function isUnsettled(world: World): bool {
  return world.isLater && (world.hasGivenWay || world.cells.hasGivenWay);
}

export function wakeResters(world: World): void {
  const balls = world.balls;
  for (let place = 0; world.hasResters && place < balls.count; place++) {
    if (balls.isResting(place)) balls.wake(place);
  }
  world.hasResters = world.hasGivenWay = world.cells.hasGivenWay = false;
  world.cells.bearing.empty();
  world.restingTouches.clear();
}

/** Forgets all that was foreseen of every ball. */
export function wakeAll(world: World): void {
  wakeResters(world);
  world.balls.forgetFrom(0);
}
