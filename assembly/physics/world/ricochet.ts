// The quick way through a tick, for a ball that meets one convex piece and nothing else. It gives
// just what `fly` would. A whole batch is surveyed, then bounced, and then surveyed again for the
// rest of its way, so that `fly` is left with only the few that turn out to meet more.

import { Ball, ballAt } from "./balls";
import { Body } from "./body";
import { bounceCircles } from "./bounce-circles";
import { capSpeed } from "./coast";
import { TouchKind } from "./contract";
import { Flight } from "./flight";
import { meetFirst } from "./fly";
import { wholeAt } from "./lanes";
import { CONTACTS, ENDS, MET, MET_NEXT, OUTCOMES, Outcome, RESTS } from "./outcomes";
import { detailAt, NOTHING } from "./pieces";
import { damageBody } from "./strike";
import { survey } from "./survey";
import { Touch } from "./touch-list";
import { PLACES, recordOf } from "./turns";
import { World } from "./world";

const FLIGHT = changetype<Flight>(memory.data(offsetof<Flight>(), 8));

export function canRicochet(world: World): bool {
  const scenery = world.scenery;
  if (!world.isLater || (scenery.hasPieces && !scenery.isDrawn)) return false;
  return scenery.isDrawn || world.movers.isMapped;
}

/** Works out the turns whose pieces are in `MET`, and changes nothing else. */
export function ricochet(world: World, count: i32): void {
  if (ASC_FEATURE_SIMD && (world.scenery.hasCircles || world.movers.hasCircles))
    bounceCircles(world, count);
  else memory.fill(changetype<usize>(OUTCOMES), u8(Outcome.unknown), count * sizeof<i32>());
  for (let turn = 0; turn < count; turn++) {
    if (OUTCOMES[turn] === Outcome.unknown) OUTCOMES[turn] = bounce(world, turn);
  }
  if (ASC_FEATURE_SIMD) survey<v128>(world, RESTS, count, MET, MET_NEXT);
  else survey<f32>(world, RESTS, count, MET, MET_NEXT);
}

function bounce(world: World, turn: i32): Outcome {
  const detail = detailAt(world, wholeAt(MET, turn));
  const kind = world.kindAt(PLACES[turn]);
  if (!detail.isConvex || !kind.ricochets) return Outcome.unknown;
  const ball = recordOf(turn);
  const flight = FLIGHT;
  const touches = world.touches;
  flight.set(ball.x, ball.y, ball.vx, ball.vy);
  flight.begin(0, kind);
  flight.firstTouch = touches.count;
  flight.isTrial = true;
  if (!meetFirst(world, flight, detail.bodyIn(world), detail.segment)) return Outcome.unknown;
  const span = 1 - flight.time;
  const restX = flight.vx * span;
  const restY = flight.vy * span;
  ballAt(RESTS, turn).set(f32(flight.x), f32(flight.y), f32(restX), f32(restY));
  ballAt(ENDS, turn).set(
    f32(flight.x + restX),
    f32(flight.y + restY),
    f32(flight.vx),
    f32(flight.vy),
  );
  if (touches.count === flight.firstTouch)
    return flight.contacts > 0 ? Outcome.unknown : Outcome.misses;
  ballAt(CONTACTS, turn).copy(contactOf(touches.at(--touches.records.count)));
  // One that has stopped may be able to rest.
  if (flight.vx === 0 && flight.vy === 0) return Outcome.unknown;
  return flight.wouldStrike ? Outcome.strikes : Outcome.leans;
}

/** A touch's last four fields, which can be copied as a ball is. */
function contactOf(touch: Touch): Ball {
  return changetype<Ball>(changetype<usize>(touch) + offsetof<Touch>("x"));
}

/**
 * Whether a turn's outcome is known, and still stands now that the earlier turns have been played.
 */
export function isSettled(world: World, turn: i32): bool {
  const isKnown =
    i32(OUTCOMES[turn] !== Outcome.unknown) & i32(wholeAt(MET_NEXT, turn) === NOTHING);
  if (!isKnown || (world.hasResters && world.balls.isResting(PLACES[turn]))) return false;
  return !world.bodies.hasLeavers || !bodyOf(world, turn).isLeaving;
}

/** Plays a turn that is settled. */
export function commit(world: World, turn: i32): void {
  const place = PLACES[turn];
  const ball = recordOf(turn);
  ball.copy(ballAt(ENDS, turn));
  if (OUTCOMES[turn] !== Outcome.misses) {
    const detail = detailAt(world, wholeAt(MET, turn));
    const touch = world.touches.push();
    touch.kind = f32(TouchKind.ball);
    touch.one = f32(world.balls.ids.int(place));
    touch.other = detail.id;
    contactOf(touch).copy(ballAt(CONTACTS, turn));
    world.balls.setCountdowns(place, 0, 0);
    if (detail.canBreak && OUTCOMES[turn] === Outcome.strikes)
      damageBody(world, world.kindAt(place), bodyOf(world, turn));
  }
  if (world.capsSpeed) capSpeed(ball, world.kindAt(place).motion);
}

function bodyOf(world: World, turn: i32): Body {
  return detailAt(world, wholeAt(MET, turn)).bodyIn(world);
}
