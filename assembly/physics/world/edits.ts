// Changes between ticks. Change cells and bodies, call `settleWorld`, and then set and add balls.

import { Pointer } from "../../core/arrays";
import { ballAt, NO_PLACE } from "./balls";
import { carve } from "./carve";
import { capSpeed } from "./coast";
import { anyLaterEdition } from "./edition";
import { resetEffort } from "./effort";
import { dropLeavers } from "./filing";
import { makeRoomForCells } from "./growth";
import { isUnsettled, wakeAll, wakeResters } from "./rest";
import { clearBall, makeRoomForBodies, refreshFinder } from "./shove";
import { World } from "./world";

/** Empties the lists of what happened. */
export function beginStep(world: World): void {
  const balls = world.balls;
  balls.lost.count = balls.lostRecords.count = balls.lostKinds.count = world.addedIds.count = 0;
  world.cells.broken.count = world.brokenBodies.count = world.blows = 0;
  world.painted.count = world.paintedBefore = 0;
  world.touches.clear();
  if (world.isLater) resetEffort();
}

export function setWorldGravity(world: World, x: f32, y: f32): void {
  if (x === world.gravityX && y === world.gravityY) return;
  world.setGravity(x, y);
  wakeAll(world);
}

/** Takes pairs of an index and a strength. */
export function setWorldCells(world: World, pairs: Pointer<i32>, count: i32): void {
  for (let at = 0; at < 2 * count && !world.isSpent; at += 2)
    world.cells.setStrength(pairs[at], pairs[at + 1]);
}

/** Takes pairs of an index and layers. */
export function setWorldCellLayers(world: World, pairs: Pointer<i32>, count: i32): void {
  for (let at = 0; at < 2 * count && !world.isSpent; at += 2)
    world.cells.setLayer(pairs[at], pairs[at + 1]);
}

export function carveWorld(world: World, x: f64, y: f64, radius: f64, strength: i32): void {
  if (!world.isSpent) carve(world.cells, x, y, radius, strength);
}

export function removeWorldBalls(world: World, ids: usize, count: i32): void {
  world.balls.remove(ids, count);
}

/** Makes the balls give way to the cells that were added and the bodies that were put. */
export function settleWorld(world: World): void {
  dropLeavers(world);
  if (isUnsettled(world)) wakeResters(world);
  if (world.bodiesChanged) {
    const loose = world.bodies.loose;
    if (world.bodiesMoved) makeRoomForBodies(world);
    for (let place = 0; place < loose.count; place++) loose.at(place).arrive();
    // A sensor can break on a ball that it is put past.
    dropLeavers(world);
  }
  makeRoomForCells(world);
}

/** Takes ids, and for each a record of `BallField` and a kind. Either of those may be 0. */
export function setWorldBalls(
  world: World,
  ids: Pointer<i32>,
  records: usize,
  kinds: usize,
  count: i32,
): void {
  const balls = world.balls;
  beginClearing(world);
  for (let index = 0, next = 0; index < count && !world.isSpent; index++) {
    // Hosts mostly give balls in the order that they have.
    const isNext = next < balls.count && balls.ids.int(next) === ids[index];
    const place = isNext ? next : balls.find(ids[index]);
    if (place === NO_PLACE || balls.isLeaving(place)) continue;
    next = place + 1;
    const ball = balls.at(place);
    const given = records ? ballAt(records, index) : ball;
    const kind = kinds ? i32(load<u8>(kinds + index)) : balls.kindOf(place);
    const isMoved = given.x !== ball.x || given.y !== ball.y || kind !== balls.kindOf(place);
    balls.put(place, given.x, given.y, given.vx, given.vy);
    balls.setKind(place, kind);
    if (world.capsSpeed) capSpeed(ball, world.kind(kind).motion);
    if (!isMoved) continue;
    const leavers = balls.leavers.count;
    clearBall(world, place);
    if (balls.leavers.count > leavers) balls.markLeaving(place);
  }
  balls.dropMarked();
}

/**
 * Takes records of `BallField`, and their kinds or 0. One that overlaps anything is moved clear.
 */
export function addWorldBalls(world: World, records: usize, kinds: usize, count: i32): void {
  const balls = world.balls;
  const first = balls.count;
  beginClearing(world);
  balls.append(records, kinds, count);
  for (let place = first; place < balls.count; place++) {
    if (world.isLater) world.addedIds.pushInt(balls.ids.int(place));
    if (anyLaterEdition && world.capsSpeed) capSpeed(balls.at(place), world.kindAt(place).motion);
    clearBall(world, place);
  }
  balls.dropLeavers();
}

function beginClearing(world: World): void {
  refreshFinder(world);
  world.fullFor = null;
}
