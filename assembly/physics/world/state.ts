// A world as a host reads and restores it. Countdowns, maps and rest are no part of its state.

import { Pointer } from "../../core/arrays";
import { Hash } from "../../core/hash";
import { BALL_BYTES } from "./balls";
import {
  FIRST_LAYER,
  FIRST_PUT_SIZE,
  PUT_SIZE,
  STATE_SIZE,
  StateField,
  SUMMARY_SIZE,
  SummaryField,
} from "./contract";
import { anyLaterEdition } from "./edition";
import { beginStep, settleWorld } from "./edits";
import { forgetGrowth } from "./growth";
import { putRecordOf, putWorldBodies } from "./put";
import { wakeResters } from "./rest";
import { World } from "./world";

const SUMMARY = changetype<Pointer<i32>>(memory.data(SUMMARY_SIZE * sizeof<i32>(), 4));
const HASH = changetype<Hash>(memory.data(offsetof<Hash>(), 8));
const LANES = memory.data(4 * offsetof<Hash>(), 8);
const BARE = changetype<Pointer<i32>>(memory.data(STATE_SIZE * sizeof<i32>(), 4));

/** Returns a record of `SummaryField`. */
export function summariseWorld(world: World): Pointer<i32> {
  const balls = world.balls;
  const bodies = world.bodies;
  const cells = world.cells;
  const touches = world.touches;
  bodies.listPoses();
  SUMMARY[SummaryField.balls] = i32(balls.records.items);
  SUMMARY[SummaryField.ids] = i32(balls.ids.items);
  SUMMARY[SummaryField.kinds] = i32(balls.kinds.items);
  SUMMARY[SummaryField.ballCount] = balls.count;
  SUMMARY[SummaryField.added] = i32(world.addedIds.items);
  SUMMARY[SummaryField.addedCount] = world.addedIds.count;
  SUMMARY[SummaryField.broken] = i32(cells.broken.items);
  SUMMARY[SummaryField.brokenCount] = cells.broken.count;
  SUMMARY[SummaryField.painted] = i32(world.painted.items);
  SUMMARY[SummaryField.paintedCount] = world.painted.count / 2;
  SUMMARY[SummaryField.lost] = i32(balls.lost.items);
  SUMMARY[SummaryField.lostBalls] = i32(balls.lostRecords.items);
  SUMMARY[SummaryField.lostKinds] = i32(balls.lostKinds.items);
  SUMMARY[SummaryField.lostCount] = balls.lost.count;
  SUMMARY[SummaryField.poses] = i32(bodies.poses.items);
  SUMMARY[SummaryField.bodyStrengths] = i32(bodies.strengths.items);
  SUMMARY[SummaryField.bodyCount] = bodies.count;
  SUMMARY[SummaryField.looseCount] = bodies.loose.count;
  SUMMARY[SummaryField.brokenBodies] = i32(world.brokenBodies.items);
  SUMMARY[SummaryField.brokenBodyCount] = world.brokenBodies.count;
  SUMMARY[SummaryField.touches] = i32(touches.records.items);
  SUMMARY[SummaryField.touchTicks] = i32(touches.ticks.items);
  SUMMARY[SummaryField.touchDamage] = i32(touches.damages.items);
  SUMMARY[SummaryField.touchCount] = touches.count;
  SUMMARY[SummaryField.cells] = i32(cells.strengths);
  SUMMARY[SummaryField.cellLayers] = i32(cells.layers);
  SUMMARY[SummaryField.layeredCount] = cells.layeredCount;
  SUMMARY[SummaryField.gravity] = i32(changetype<usize>(world) + offsetof<World>("gravityX"));
  SUMMARY[SummaryField.issued] = balls.issued;
  SUMMARY[SummaryField.stop] = world.stop;
  return SUMMARY;
}

/** Writes a record of `PutField` for each body. */
export function readWorldBodies(world: World, records: usize): void {
  const bytes = PUT_SIZE * sizeof<f64>();
  for (let place = 0; place < world.bodies.count; place++)
    memory.copy(
      records + place * bytes,
      changetype<usize>(putRecordOf(world.bodies.at(place))),
      bytes,
    );
}

/** What the first release lacked is fed only where it is used, so that its hashes still hold. */
export function feedWorld(world: World, hash: Hash): void {
  const balls = world.balls;
  const cells = world.cells;
  hash.int(balls.issued);
  hash.int(balls.count);
  hash.int(world.bodies.count);
  feed(hash, balls.records.items, balls.count * BALL_BYTES);
  feed(hash, balls.ids.items, balls.count * sizeof<i32>());
  for (let place = 0; place < world.bodies.count; place++) {
    const body = world.bodies.at(place);
    const isUsual = body.overrides === 0 && body.kick === 0 && body.strength === 0;
    const fields = isUsual ? FIRST_PUT_SIZE : PUT_SIZE;
    feed(hash, changetype<usize>(putRecordOf(body)), fields * sizeof<f64>());
  }
  feed(hash, cells.strengths, cells.count);
  if (!anyLaterEdition) return;
  if (world.kindCount > 1) feed(hash, balls.kinds.items, balls.count);
  if (cells.layeredCount > 0) feed(hash, cells.layers, cells.count);
  if (world.gravityX !== 0 || world.gravityY !== world.firstGravityY) {
    hash.float(world.gravityX);
    hash.float(world.gravityY);
  }
}

export function hashWorld(world: World): Hash {
  HASH.reset();
  feedWorld(world, HASH);
  return HASH;
}

export function hashBytes(bytes: usize, count: usize): Hash {
  HASH.reset();
  feed(HASH, bytes, count);
  return HASH;
}

/** Like `hashBytes`, but it keeps four hashes that the processor can work on side by side. */
export function checksumBytes(bytes: usize, count: usize): Hash {
  const end = bytes + (count & ~31);
  for (let lane = 0; lane < 4; lane++) laneOf(lane).reset();
  for (let at = bytes; at < end; at += 32) {
    laneOf(0).word(load<u64>(at));
    laneOf(1).word(load<u64>(at, 8));
    laneOf(2).word(load<u64>(at, 16));
    laneOf(3).word(load<u64>(at, 24));
  }
  hashBytes(end, count & 31);
  for (let lane = 0; lane < 4; lane++) HASH.word(laneOf(lane).state);
  return HASH;
}

function laneOf(lane: i32): Hash {
  return changetype<Hash>(LANES + lane * offsetof<Hash>());
}

function feed(hash: Hash, bytes: usize, count: usize): void {
  let at: usize = 0;
  for (; at + sizeof<u64>() <= count; at += sizeof<u64>()) hash.word(load<u64>(bytes + at));
  for (; at < count; at++) hash.int(load<u8>(bytes + at));
}

/** Leaves a world with these cells, and nothing else. */
export function resetWorld(world: World, strengths: usize): void {
  BARE[StateField.cells] = i32(strengths);
  restoreWorld(world, BARE);
}

/**
 * Takes a record of `StateField`, and replaces all of the state but gravity. It moves nothing, and
 * bodies that are as they were stay filed. The world must have room reserved for both sets of
 * bodies.
 */
export function restoreWorld(world: World, state: Pointer<i32>): void {
  const balls = world.balls;
  const bodies = world.bodies;
  const count = state[StateField.ballCount];
  balls.count = 0;
  if (world.isLater) {
    beginStep(world);
    wakeResters(world);
  }
  restoreCells(world, state[StateField.cells], state[StateField.cellLayers]);
  forgetGrowth(world);
  for (let place = 0; place < bodies.count; place++) bodies.at(place).isLeaving = true;
  bodies.hasLeavers = world.bodiesChanged = true;
  putWorldBodies(world, state[StateField.bodies], state[StateField.bodyCount]);
  settleWorld(world);

  balls.count = count;
  balls.issued = state[StateField.issued];
  memory.copy(balls.records.items, state[StateField.balls], count * BALL_BYTES);
  memory.copy(balls.ids.items, state[StateField.ids], count * sizeof<i32>());
  balls.renewFrom(0, state[StateField.kinds]);
}

function restoreCells(world: World, strengths: usize, layers: usize): void {
  const cells = world.cells;
  const count = cells.count;
  for (let first = 0; first < count; first += 8) {
    if (first + 8 <= count && load<u64>(strengths + first) === load<u64>(cells.strengths + first))
      continue;
    for (let cell = first; cell < min(first + 8, count); cell++) {
      const strength = load<u8>(strengths + cell);
      if (strength !== cells.strength(cell)) cells.setStrength(cell, strength);
    }
  }
  if (!anyLaterEdition || (!layers && cells.layeredCount === 0)) return;
  for (let cell = 0; cell < count; cell++)
    cells.setLayer(cell, layers ? load<u8>(layers + cell) : FIRST_LAYER);
}
