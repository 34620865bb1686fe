// For the checked build alone: every shortcut must give what the full tick would, and every
// structure must agree with the state that it is drawn from.

import { BALL_BYTES, Ball } from "./balls";
import { coastOne, restoreWeight } from "./coast";
import { MOST_TOUCHES, Stop, UNBREAKABLE } from "./contract";
import { refund, spentSoFar } from "./effort";
import { Flight } from "./flight";
import { fly } from "./fly";
import { MOTIONS_SHIFT } from "./kind";
import { CONTACTS, ENDS, OUTCOMES, Outcome } from "./outcomes";
import { repeatTouches } from "./repeats";
import { isUnsettled } from "./rest";
import { TOUCH_BYTES, Touch } from "./touch-list";
import { PLACES } from "./turns";
import { World } from "./world";

/** A full tick is slow, so in a larger world only about this many things are checked in each. */
const MOST_BALLS = 128;
const MOST_CELLS = 512;
const MOST_BODIES = 64;

const FLIGHT = changetype<Flight>(memory.data(offsetof<Flight>(), 8));
const BALL = changetype<Ball>(memory.data(BALL_BYTES, 16));

/** Shifts the sample from tick to tick. */
let round = 0;

/** Each of these balls is about to coast, and so would meet nothing, or only what holds it up. */
export function auditCoasting(world: World, first: i32, end: i32): void {
  const balls = world.balls;
  const touches = world.touches;
  const stride = 1 + balls.count / MOST_BALLS;
  for (let place = first + ((round + end - first) % stride); place < end; place += stride) {
    const isResting = balls.isResting(place);
    if ((isResting && isUnsettled(world)) || !canFly(world)) continue;
    const before = touches.count;
    flyCopy(world, place);
    const made = touches.count - before;
    repeatTouches(world, place, place + 1);
    assert(isResting || FLIGHT.contacts === 0, "a coasting ball would have met something");
    assert(touches.count === before + 2 * made, "a coasting ball would have made other touches");
    assert(
      !memory.compare(
        touches.records.at(before),
        touches.records.at(before + made),
        made * TOUCH_BYTES,
      ),
    );
    touches.records.count = before;
    BALL.copy(balls.at(place));
    coastOne(BALL);
    assert(
      f32(FLIGHT.x) === BALL.x && f32(FLIGHT.y) === BALL.y,
      "a ball coasts to the wrong place",
    );
    assert(f32(FLIGHT.vx) === BALL.vx && f32(FLIGHT.vy) === BALL.vy);
  }
}

/** A turn is about to take the outcome that `ricochet` found. */
export function auditRicochet(world: World, turn: i32): void {
  const touches = world.touches;
  const before = touches.count;
  if (!canFly(world)) return;
  flyCopy(world, PLACES[turn]);
  const made = touches.count - before;
  touches.records.count = before;
  assert(made === i32(OUTCOMES[turn] !== Outcome.misses), "a ricochet has the wrong touches");
  const contact = changetype<usize>(touches.at(before)) + offsetof<Touch>("x");
  assert(!memory.compare(contact, CONTACTS + turn * BALL_BYTES, made * BALL_BYTES));
  assert(FLIGHT.wouldStrike === (OUTCOMES[turn] === Outcome.strikes));
  BALL.set(f32(FLIGHT.x), f32(FLIGHT.y), f32(FLIGHT.vx), f32(FLIGHT.vy));
  const isSame = !memory.compare(changetype<usize>(BALL), ENDS + turn * BALL_BYTES, BALL_BYTES);
  assert(isSame, "a ricochet ends in the wrong place");
}

/** A step that is at a limit has no room for a trial. */
function canFly(world: World): bool {
  return world.stop === Stop.none && world.touches.count < MOST_TOUCHES - 64;
}

function flyCopy(world: World, place: i32): void {
  const kind = world.kindAt(place);
  const blows = world.blows;
  const spent = spentSoFar();
  BALL.copy(world.balls.at(place));
  if (world.balls.isResting(place)) restoreWeight(BALL, kind.motion);
  FLIGHT.set(BALL.x, BALL.y, BALL.vx, BALL.vy);
  FLIGHT.begin(world.balls.ids.int(place), kind);
  FLIGHT.isTrial = true;
  const stays = fly(world, FLIGHT);
  assert(stays && world.blows === blows, "a ball that was not played would strike");
  refund(spent);
}

/** Call this between ticks. */
export function auditWorld(world: World): void {
  round = (round + 1) & 0xffff;
  auditBalls(world);
  auditCells(world);
  auditBodies(world);
}

function auditBalls(world: World): void {
  const balls = world.balls;
  const stride = 1 + balls.count / MOST_BALLS;
  assert(balls.leavers.count === 0);
  for (let place = round % stride; place < balls.count; place += stride) {
    const ball = balls.at(place);
    assert(!world.isOutside(ball.x, ball.y) && isFinite(ball.x + ball.y + ball.vx + ball.vy));
    assert(i32(balls.motionOf(place) >> MOTIONS_SHIFT) === balls.kindOf(place));
    assert(!balls.isResting(place) || world.hasResters);
  }
}

function auditCells(world: World): void {
  const cells = world.cells;
  const stride = 1 + cells.count / MOST_CELLS;
  for (let index = 0; index < cells.viewCount; index++) {
    const solids = cells.view(index);
    const walls = solids.walls;
    for (let cell = round % stride; cell < cells.count; cell += stride) {
      const column = cell % cells.columns;
      const row = cell / cells.columns;
      const strength = solids.strengthOf(cells.strength(cell), cells.layer(cell));
      assert(
        solids.live.has(column, row) === strength > 0,
        "a plane is out of step with its cells",
      );
      if (strength === 0) continue;
      assert(solids.watched.has(column, row));
      assert(row >= solids.live.firstRow && row <= solids.live.lastRow);
      assert(!walls || walls.has(column, row) === (strength === UNBREAKABLE));
      assert(!walls || solids.bricks.has(column, row) === strength < UNBREAKABLE);
    }
  }
}

function auditBodies(world: World): void {
  const bodies = world.bodies;
  const filed = world.finder.filed.bodies;
  const stride = 1 + bodies.count / MOST_BODIES;
  assert(bodies.count + bodies.freeSlots.count === bodies.slots.count, "a body's slot is lost");
  for (let place = round % stride; place < bodies.count; place += stride) {
    const body = bodies.at(place);
    assert(!body.isLeaving && (place === 0 || bodies.at(place - 1).id < body.id));
    assert(bodies.loose.has(bodies.loose.placeOf(body.id), body.id) !== body.isFiled);
    assert(!body.isFiled || (body.isIdle && !body.hasMoved && filed.count > 0));
  }
}
