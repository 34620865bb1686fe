// The quick way through a tick, for a ball that meets one convex piece or one sensor, and nothing
// else. It gives just what `fly` would. A whole batch is surveyed, then bounced, and then surveyed
// again for the rest of its way, so that `fly` is left with only the few that meet more.

import { auditRicochet } from "./audit";
import { Ball, ballAt } from "./balls";
import { Body } from "./body";
import { bouncePairs } from "./bounce-pairs";
import { capSpeed } from "./coast";
import { TouchKind } from "./contract";
import { Flight } from "./flight";
import { meetFirst } from "./fly";
import { wholeAt } from "./lanes";
import { CONTACTS, ENDS, MET, MET_NEXT, OUTCOMES, Outcome, RESTS } from "./outcomes";
import { passBody } from "./passing";
import { ANYTHING, DETAIL_SHIFT, Detail, detailAt, NOTHING } from "./pieces";
import { damageBody } from "./strike";
import { survey } from "./survey";
import { TOUCH_BYTES, Touch } from "./touch-list";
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
  if (ASC_FEATURE_SIMD) bouncePairs(world, count);
  else memory.fill(changetype<usize>(OUTCOMES), u8(Outcome.unknown), count * sizeof<i32>());
  for (let turn = 0; turn < count; turn++) {
    if (OUTCOMES[turn] === Outcome.unknown) OUTCOMES[turn] = bounce(world, turn);
  }
  if (ASC_FEATURE_SIMD) survey<v128>(world, RESTS, count, MET, MET_NEXT);
  else survey<f32>(world, RESTS, count, MET, MET_NEXT);
}

function bounce(world: World, turn: i32): Outcome {
  const piece = wholeAt(MET, turn);
  if (piece <= ANYTHING) return Outcome.unknown;
  const ball = recordOf(turn);
  const flight = FLIGHT;
  const touches = world.touches;
  flight.set(ball.x, ball.y, ball.vx, ball.vy);
  flight.begin(0, world.kindAt(PLACES[turn]));
  flight.firstTouch = touches.count;
  flight.isTrial = true;
  if (!tryPiece(world, flight, detailAt(world, piece))) return Outcome.unknown;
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

/** Plays a ball up to its touch, if it makes one. Returns false if it needs all of `fly`. */
function tryPiece(world: World, flight: Flight, detail: Detail): bool {
  const body = detail.bodyIn(world);
  if (!body.meets(flight.kind)) return true;
  if (!body.sensor)
    return (
      detail.isConvex && flight.kind.ricochets && meetFirst(world, flight, body, detail.segment)
    );
  if (!detail.canBreak) passBody(world, flight, body, 1);
  return !detail.canBreak;
}

/** A touch's last four fields, which can be copied as a ball is. */
function contactOf(touch: Touch): Ball {
  return changetype<Ball>(changetype<usize>(touch) + offsetof<Touch>("x"));
}

/**
 * Plays turns from `first` on, as far as their outcomes are known and still stand now that the
 * earlier turns have been played. Returns the first that it has not played.
 */
export function commit(world: World, first: i32, end: i32): i32 {
  const balls = world.balls;
  const touches = world.touches;
  if (!touches.hasRoomFor(end - first)) return first;
  const ids = balls.ids.items;
  const gridTicks = balls.gridTicks.items;
  const sceneryTicks = balls.sceneryTicks.items;
  const details = world.details.items;
  const mayBeStale = world.hasResters || world.bodies.hasLeavers;
  let touch = touches.at(touches.count);
  let turn = first;
  let isBlow = false;
  while (turn < end && !isBlow) {
    const outcome = OUTCOMES[turn];
    if (i32(outcome === Outcome.unknown) | i32(wholeAt(MET_NEXT, turn) !== NOTHING)) break;
    const place = PLACES[turn];
    const detail = changetype<Detail>(details + (wholeAt(MET, turn) << DETAIL_SHIFT));
    if (mayBeStale && (balls.isResting(place) || detail.bodyIn(world).isLeaving)) break;
    if (!ASC_NO_ASSERT) auditRicochet(world, turn);
    recordOf(turn).copy(ballAt(ENDS, turn));
    store<u8>(gridTicks + place, 0);
    store<u8>(sceneryTicks + place, 0);
    // A miss is written too, and then written over.
    touch.kind = f32(TouchKind.ball);
    touch.one = f32(load<i32>(ids + place * sizeof<i32>()));
    touch.other = detail.id;
    contactOf(touch).copy(ballAt(CONTACTS, turn));
    touch = changetype<Touch>(
      changetype<usize>(touch) + i32(outcome !== Outcome.misses) * TOUCH_BYTES,
    );
    isBlow = detail.canBreak && outcome === Outcome.strikes;
    turn++;
  }
  touches.records.count = i32(changetype<usize>(touch) - touches.records.items) / TOUCH_BYTES;
  if (isBlow) damageBody(world, world.kindAt(PLACES[turn - 1]), bodyOf(world, turn - 1));
  for (let played = first; world.capsSpeed && played < turn; played++)
    capSpeed(recordOf(played), world.kindAt(PLACES[played]).motion);
  return turn;
}

function bodyOf(world: World, turn: i32): Body {
  return detailAt(world, wholeAt(MET, turn)).bodyIn(world);
}
