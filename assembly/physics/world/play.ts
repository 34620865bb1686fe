// One ball's turn. It takes a record that has its velocity for the tick, and leaves the outcome
// there.

import { BALL_BYTES, Ball } from "./balls";
import { Box } from "./box";
import { capSpeed, coastOne, restoreWeight } from "./coast";
import { anyLaterEdition } from "./edition";
import { Flight } from "./flight";
import { fly } from "./fly";
import { hop } from "./hop";
import { clamp, least, most, slowness } from "./maths";
import { GRAVITY_TICKS } from "./rebound";
import { repeatTouches } from "./repeats";
import { isUnsettled, LONGEST_REST, tryToRest } from "./rest";
import { nearsLooseBody } from "./screen";
import { World } from "./world";

const FLIGHT = changetype<Flight>(memory.data(offsetof<Flight>(), 8));
const WAY = changetype<Box>(memory.data(offsetof<Box>(), 8));
const BEFORE = changetype<Ball>(memory.data(BALL_BYTES, 16));

export function play(world: World, place: i32, ball: Ball): void {
  const balls = world.balls;
  const kind = world.kindAt(place);
  const isClear = min(balls.gridTicksOf(place), balls.sceneryTicksOf(place)) > 0;
  if (balls.isResting(place)) {
    const isStill = ball.vx === 0;
    if ((isClear || isStill) && !isUnsettled(world) && !nearsLooseBody(world, kind, ball)) {
      if (!isClear) balls.setCountdowns(place, LONGEST_REST, LONGEST_REST);
      repeatTouches(world, place, place + 1);
      coastOne(ball);
      return;
    }
    balls.wake(place);
    restoreWeight(ball, kind.motion);
  } else if (isClear && !nearsLooseBody(world, kind, ball)) {
    coastOne(ball);
    return;
  }

  const flight = FLIGHT;
  flight.set(ball.x, ball.y, ball.vx, ball.vy);
  flight.id = balls.ids.int(place);
  flight.kind = kind;
  const reach = abs(flight.vx) + abs(flight.vy) + GRAVITY_TICKS * kind.pull + kind.leeway;
  if (kind.hops && !nearsAnyBody(world, flight, reach) && inline.always(hop(world, flight))) {
    // A ball can hop with a countdown for the grid left, but then it meets nothing.
    store<u8>(balls.sceneryTicks.items + place, 0);
    inline.always(land(world, flight, ball));
  } else playInFull(world, place, flight, ball);
}

function playInFull(world: World, place: i32, flight: Flight, ball: Ball): void {
  const balls = world.balls;
  const blows = world.blows;
  const hasHopped = flight.time > 0;
  if (world.isSpent) {
    balls.wake(place);
    return;
  }
  flight.begin(flight.id, flight.kind);
  const stays = fly(world, flight);
  if (flight.contacts > 0 || hasHopped) balls.setCountdowns(place, 0, 0);
  BEFORE.copy(ball);
  land(world, flight, ball);
  if (!stays || world.isOutside(ball.x, ball.y)) lose(world, place, ball);
  else if (world.isLater && ball.vy === 0 && world.blows === blows && !hasHopped)
    tryToRest(world, place, flight, BEFORE, ball);
}

function land(world: World, flight: Flight, ball: Ball): void {
  if (world.isLater && abs(flight.vx) + abs(flight.vy) > world.slowSpeed) world.limitSpeed(flight);
  ball.set(f32(flight.x), f32(flight.y), f32(flight.vx), f32(flight.vy));
  if (anyLaterEdition && world.capsSpeed) capSpeed(ball, flight.kind.motion);
}

function nearsAnyBody(world: World, flight: Flight, reach: f64): bool {
  const area = world.finder.ballArea;
  if (flight.y + reach < area.top || flight.y - reach > area.bottom) return false;
  WAY.around(flight.x, flight.y, reach);
  return world.finder.threatens(flight.kind, WAY);
}

/** A ball that has left the grid is taken back along its way, to where it crossed the edge. */
function lose(world: World, place: i32, ball: Ball): void {
  const overX = abs(ball.x - clamp(ball.x, 0, world.width)) * slowness(ball.vx);
  const overY = abs(ball.y - clamp(ball.y, 0, world.height)) * slowness(ball.vy);
  const back = least(most(overX, overY), 1);
  ball.x = f32(clamp(ball.x - ball.vx * back, 0, world.width)) + 0;
  ball.y = f32(clamp(ball.y - ball.vy * back, 0, world.height)) + 0;
  world.balls.lose(place, ball);
}
