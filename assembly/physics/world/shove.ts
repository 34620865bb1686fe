// Balls give way to what edits do. Bodies that slide shove the balls in their way, in a tick of
// their own in which no ball moves.

import { Box } from "./box";
import { chartMovers } from "./chart-movers";
import { TouchKind } from "./contract";
import { Cost, spend } from "./effort";
import { Flight } from "./flight";
import { fly } from "./fly";
import { LOT } from "./list";
import { clamp } from "./maths";
import { isClear, isCovered } from "./overlap";
import { findRefuge } from "./refuge";
import { screen } from "./screen";
import { TOUCH_GRAINS } from "./tolerances";
import { BATCH, SUSPECTS } from "./turns";
import { World } from "./world";

const FLIGHT = changetype<Flight>(memory.data(offsetof<Flight>(), 8));
const AREA = changetype<Box>(memory.data(offsetof<Box>(), 8));

export function refreshFinder(world: World): void {
  if (world.bodiesChanged) world.finder.rebuild(world.bodies);
  world.bodiesChanged = false;
}

export function makeRoomForBodies(world: World): void {
  const balls = world.balls;
  world.bodiesMoved = false;
  world.fullFor = null;
  refreshFinder(world);
  chartMovers(world, true);
  for (let start = 0; start < balls.count; start += BATCH) {
    const count = min(balls.count - start, BATCH);
    screen(world, start, count);
    for (let index = 0; index < count; index += LOT) {
      let near = load<u64>(SUSPECTS + (index >> 3));
      for (; near && !world.isSpent; near &= near - 1) {
        const place = start + index + i32(ctz(near));
        if (isDisturbed(world, place)) shove(world, place);
      }
    }
  }
  balls.dropLeavers();
}

function isDisturbed(world: World, place: i32): bool {
  const ball = world.balls.at(place);
  const kind = world.kindAt(place);
  const loose = world.finder.loose;
  spend(Cost.test);
  AREA.around(ball.x, ball.y, kind.standoff + world.grain);
  for (let body = loose.first(AREA); body; body = loose.next()) {
    if (body.landed ? body.stops(kind) : body.hasMoved && body.meets(kind)) return true;
  }
  return false;
}

function shove(world: World, place: i32): void {
  const flight = standing(world, place);
  flight.isShoved = true;
  let hasRoom = fly(world, flight);
  flight.time = 1;
  if (hasRoom && !world.isOutside(f32(flight.x), f32(flight.y))) {
    const x = flight.x;
    const y = flight.y;
    hasRoom = findRefuge(world, flight);
    if (world.isLater && (!hasRoom || flight.x !== x || flight.y !== y))
      noteLandings(world, flight, x, y);
  }
  moveTo(world, place, flight, hasRoom);
}

/** Notes the touches of the bodies that were set down on a ball at (x, y). */
function noteLandings(world: World, flight: Flight, x: f64, y: f64): void {
  const loose = world.finder.loose;
  const radius = flight.kind.standoff - TOUCH_GRAINS * world.grain;
  AREA.around(x, y, radius);
  for (let body = loose.first(AREA); body; body = loose.next()) {
    if (body.landed && body.stops(flight.kind) && isCovered(body, 1, x, y, radius))
      world.touches.noteInside(
        TouchKind.ball,
        flight.id,
        body.id,
        x,
        y,
        flight.x - x,
        flight.y - y,
      );
  }
}

/** Moves a ball that an edit has put on something. */
export function clearBall(world: World, place: i32): void {
  const ball = world.balls.at(place);
  if (world.isSpent || isClear(world, world.kindAt(place), ball.x, ball.y)) return;
  const flight = standing(world, place);
  moveTo(world, place, flight, findRefuge(world, flight));
}

/** A flight that stands where a ball is. It is good until the next call. */
export function standing(world: World, place: i32): Flight {
  const ball = world.balls.at(place);
  FLIGHT.set(ball.x, ball.y, 0, 0);
  FLIGHT.begin(world.balls.ids.int(place), world.kindAt(place));
  return FLIGHT;
}

/** Moves a ball to where a flight ended. It keeps its velocity. */
export function moveTo(world: World, place: i32, flight: Flight, hasRoom: bool): void {
  const balls = world.balls;
  const ball = balls.at(place);
  const x = f32(clamp(flight.x, 0, f32(world.width)));
  const y = f32(clamp(flight.y, 0, f32(world.height)));
  if (x !== ball.x || y !== ball.y) balls.put(place, x, y, ball.vx, ball.vy);
  if (!hasRoom || world.isOutside(f32(flight.x), f32(flight.y))) balls.lose(place, ball);
}
