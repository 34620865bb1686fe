// A tick: the bodies set out, the balls move among them, and the bodies arrive.

import { auditWorld } from "./audit";
import { moveBalls } from "./batch";
import { Body } from "./body";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { dropLeavers, fileStillBodies } from "./filing";
import { touchCells } from "./grounding";
import { ageGhosts, makeRoomForCells } from "./growth";
import { wrapped } from "./maths";
import { tidyRepeats } from "./repeats";
import { isUnsettled, wakeResters } from "./rest";
import { touchBodies } from "./touches";
import { World } from "./world";

/** `ticksLeft` counts this one, and the rest of its step. */
export function tickWorld(world: World, ticksLeft: i32): void {
  beginTick(world, ticksLeft);
  touchBodies(world);
  touchCells(world);
  endTick(world, ticksLeft);
}

/** A tick, for a game that need not know where its bodies touch each other or the cells. */
export function moveWorld(world: World): void {
  beginTick(world, 1);
  endTick(world, 1);
}

function beginTick(world: World, ticksLeft: i32): void {
  const loose = world.bodies.loose;
  if (world.isLater) fileStillBodies(world);
  for (let place = 0; place < loose.count; place++) setOut(loose.at(place), ticksLeft);
  world.finder.rebuild(world.bodies);
  world.bodiesChanged = false;
  spend(Cost.leg);
  if (world.balls.count > 0) moveBalls(world);
}

function setOut(body: Body, ticksLeft: i32): void {
  const from = body.from;
  body.turn = body.spin;
  if (anyLaterEdition && body.hasGoal && ticksLeft === 1) {
    body.to.copy(body.goal);
    return;
  }
  if (body.spin !== 0) body.to.set(0, 0, wrapped(from.angle + body.spin), from.scale);
  body.to.x = from.x + body.vx;
  body.to.y = from.y + body.vy;
}

function endTick(world: World, ticksLeft: i32): void {
  const loose = world.bodies.loose;
  for (let place = 0; place < loose.count; place++) {
    const body = loose.at(place);
    body.arrive();
    if (anyLaterEdition && body.hasGoal && ticksLeft === 1) body.halt();
  }
  if (world.isLater) {
    dropLeavers(world);
    dryPaint(world);
    ageGhosts(world);
    if (isUnsettled(world)) wakeResters(world);
    if (world.restingTouches.count > 0) tidyRepeats(world);
  }
  if (!ASC_NO_ASSERT) auditWorld(world);
}

function dryPaint(world: World): void {
  const painted = world.painted;
  if (world.paintedBefore === painted.count) return;
  for (let at = world.paintedBefore; at < painted.count; at += 2)
    world.cells.setLayer(painted.int(at), painted.int(at + 1));
  world.paintedBefore = painted.count;
  makeRoomForCells(world);
}
