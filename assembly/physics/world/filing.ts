// A body that stands still is filed: it is sorted into strips and drawn on the scenery's map once,
// and then costs nothing in a tick. Filing is slow, and does all the still bodies together, so it
// waits until leaving them loose has cost about as much. No result depends on when that is.

import { Body } from "./body";
import { Stop } from "./contract";
import { drawScenery } from "./draw-scenery";
import { anyLaterEdition } from "./edition";
import { Cost } from "./effort";
import { pieceAt } from "./pieces";
import { wakeAll } from "./rest";
import { forgetTouches, touchAmong } from "./touches";
import { World } from "./world";

/** A body that was changed is likely to be changed again within this many ticks. */
const RESTLESS_TICKS = 30;

/** In the units of `Cost`: drawing a map at all, and filing one body. */
const MAP_COST = 300_000;
const FILING_COST = 1500;

/** Call this as a tick begins. */
export function fileStillBodies(world: World): void {
  const bodies = world.bodies;
  const scenery = world.scenery;
  let still = 0;
  for (let place = 0; place < bodies.loose.count; place++) {
    const body = bodies.loose.at(place);
    if (body.restlessTicks > 0) body.restlessTicks--;
    still += i32(isSettled(body));
  }
  // Gaps only leave the map a little less sharp than it could be.
  if (still > 0 || scenery.gaps > world.finder.filed.bodies.count >> 2)
    scenery.debt += (still + scenery.gaps / 8) * 2 * Cost.leg + world.balls.count * 2 * Cost.glance;
  if (scenery.debt > MAP_COST + FILING_COST * bodies.count) refile(world);
  if (scenery.isStale && world.balls.count > 0) {
    drawScenery(world);
    wakeAll(world);
  }
}

function isSettled(body: Body): bool {
  return body.isIdle && body.restlessTicks === 0;
}

function refile(world: World): void {
  const bodies = world.bodies;
  const filed = world.finder.filed;
  const scenery = world.scenery;
  bodies.loose.count = filed.bodies.count = 0;
  for (let place = 0; place < bodies.count; place++) {
    const body = bodies.at(place);
    body.isFiled = isSettled(body);
    (body.isFiled ? filed.bodies : bodies.loose).push(body);
  }
  bodies.grounded.copy(bodies.all);
  bodies.hasNewOrder = true;
  filed.rebuild();
  world.filedTouches.clear();
  touchAmong(world, filed, world.filedTouches);
  scenery.hasPieces = !filed.ballArea.isEmpty;
  scenery.isStale = true;
  scenery.isDrawn = scenery.hasCircles = false;
  scenery.pieceCount = 0;
  scenery.debt = scenery.gaps = 0;
  // Touches that were cut short must not be kept, so the next tick files afresh.
  if (world.isSpent || world.filedTouches.stop !== Stop.none) scenery.debt = i32.MAX_VALUE >> 1;
}

/** Call this before changing a body that was there already. */
export function loosen(world: World, body: Body): void {
  if (!anyLaterEdition) return;
  body.restlessTicks = RESTLESS_TICKS;
  world.bodiesChanged = true;
  if (!body.isFiled) return;
  unfile(world, body);
  world.bodies.loose.add(body);
  world.bodies.grounded.add(body);
}

/** Nothing meets the body from now on, and `Bodies.dropLeavers` will take it off the lists. */
export function removeBody(world: World, body: Body): void {
  body.isLeaving = world.bodies.hasLeavers = world.bodiesChanged = true;
  if (body.bears) world.hasGivenWay = true;
}

/** For a body that goes in the middle of a tick, and so makes none of that tick's later touches. */
export function breakBody(world: World, body: Body): void {
  removeBody(world, body);
  if (body.isFiled) unfile(world, body);
}

export function dropLeavers(world: World): void {
  const bodies = world.bodies;
  if (!bodies.hasLeavers) return;
  for (let place = 0; anyLaterEdition && place < bodies.count; place++) {
    const body = bodies.at(place);
    if (body.isLeaving && body.isFiled) unfile(world, body);
  }
  bodies.dropLeavers();
}

function unfile(world: World, body: Body): void {
  const scenery = world.scenery;
  body.isFiled = false;
  if (body.bears) world.hasGivenWay = true;
  forgetTouches(world.filedTouches, body);
  scenery.gaps++;
  for (let index = body.firstPiece; scenery.isDrawn && index < body.endPiece; index++)
    pieceAt(world, index).banish(world);
}
