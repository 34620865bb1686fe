// Thousands of balls in one grid. Each tick, a quick pass moves every ball that stays inside its
// box of clear space, four at a time, and lists the rest. Only those get the exact sweep.

import { allocate, release } from "../blocks";
import { BALL_SIZE, BallField, CONTACT_SIZE, Contact, ContactField } from "../contract";
import { Ball, NO_CELL, Paddle } from "./ball";
import { boxAhead, createClearance, forgetClearance } from "./clearance";
import { Grid } from "./grid";
import { sweep } from "./sweep";

/** Balls lie in groups of four, field by field. The limits are the far corner of the clear box. */
const X: usize = 0;
const Y: usize = 16;
const VX: usize = 32;
const VY: usize = 48;
const LIMIT_X: usize = 64;
const LIMIT_Y: usize = 80;
const GROUP_BYTES: usize = 96;

const BALL_BYTES = offsetof<Ball>();
const CONTACT_BYTES = CONTACT_SIZE * sizeof<i32>();
/** No band is numbered 0. */
const NO_PADDLE = changetype<Paddle>(memory.data(offsetof<Paddle>()));

/** For each four-bit mask, the places of its set bits, as four i32. */
const PLACES = memory.data(16 * 16, 16);
for (let mask = 0; mask < 16; mask++) {
  let at = PLACES + mask * 16;
  for (let rest = mask; rest; rest &= rest - 1, at += sizeof<i32>()) store<i32>(at, ctz(rest));
}

@unmanaged
export class Swarm {
  grid!: Grid;
  cells: usize;
  clearance: usize;
  count: i32;
  groups: usize;
  /** A `Ball` each, which keeps its run between sweeps. */
  balls: usize;
  /** The indices of the balls to sweep in this tick. */
  queue: usize;
  contacts: usize;
  contactCount: i32;
  contactCapacity: i32;

  placeOf(index: i32): usize {
    return this.groups + usize(index >> 2) * GROUP_BYTES + usize(index & 3) * sizeof<f32>();
  }

  ball(index: i32): Ball {
    return changetype<Ball>(this.balls + usize(index) * BALL_BYTES);
  }
}

/** The swarm owns the grid from now on. */
export function createSwarm(grid: Grid): Swarm {
  const swarm = changetype<Swarm>(allocate(offsetof<Swarm>()));
  swarm.grid = grid;
  swarm.cells = allocate(grid.columns * grid.rows);
  swarm.clearance = createClearance(grid);
  swarm.contactCapacity = 256;
  swarm.contacts = allocate(swarm.contactCapacity * CONTACT_BYTES);
  makeRoom(swarm, 0);
  return swarm;
}

export function releaseSwarm(swarm: Swarm): void {
  releaseBalls(swarm);
  release(swarm.contacts);
  release(swarm.clearance);
  release(swarm.cells);
  release(changetype<usize>(swarm.grid.lanes));
  release(changetype<usize>(swarm.grid.bands));
  release(changetype<usize>(swarm.grid));
  release(changetype<usize>(swarm));
}

export function swarmCells(swarm: Swarm): usize {
  return swarm.cells;
}

/** Call this after filling any of `swarmCells`. */
export function rescanSwarm(swarm: Swarm): void {
  forgetClearance(swarm.grid, swarm.clearance);
  for (let index = 0; index < swarm.count; index++) distrust(swarm.placeOf(index));
}

/** Replaces the balls with `count` records of `BallField`. */
export function writeBalls(swarm: Swarm, records: usize, count: i32): void {
  releaseBalls(swarm);
  makeRoom(swarm, count);
  for (let index = 0; index < count; index++) {
    const record = changetype<StaticArray<f32>>(records + index * BALL_SIZE * sizeof<f32>());
    const place = swarm.placeOf(index);
    store<f32>(place, record[BallField.x], X);
    store<f32>(place, record[BallField.y], Y);
    // Adding zero turns -0 into 0, so that a sign bit always agrees with `< 0`.
    store<f32>(place, record[BallField.vx] + 0, VX);
    store<f32>(place, record[BallField.vy] + 0, VY);
    distrust(place);
    swarm.ball(index).endRun();
  }
}

export function readBalls(swarm: Swarm, records: usize): void {
  for (let index = 0; index < swarm.count; index++) {
    const record = changetype<StaticArray<f32>>(records + index * BALL_SIZE * sizeof<f32>());
    const place = swarm.placeOf(index);
    record[BallField.x] = load<f32>(place, X);
    record[BallField.y] = load<f32>(place, Y);
    record[BallField.vx] = load<f32>(place, VX);
    record[BallField.vy] = load<f32>(place, VY);
  }
}

/** Returns the number of records of `ContactField` at `swarmContacts`, by tick and then ball. */
export function stepSwarm(swarm: Swarm, ticks: i32): i32 {
  swarm.contactCount = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const end = ASC_FEATURE_SIMD ? coastByFours(swarm) : coast(swarm);
    const queue = swarm.queue;
    // This pass has no branch to guess, so the processor works on several balls at once.
    for (let at = queue; at < end; at += sizeof<i32>()) takeOut(swarm, load<i32>(at));
    for (let at = queue; at < end; at += sizeof<i32>()) sweepOne(swarm, load<i32>(at), tick);
  }
  return swarm.contactCount;
}

export function swarmContacts(swarm: Swarm): usize {
  return swarm.contacts;
}

/** Returns the end of the queue. */
function coast(swarm: Swarm): usize {
  let end = swarm.queue;
  for (let index = 0, count = swarm.count; index < count; index++) {
    const place = swarm.placeOf(index);
    const vx = load<f32>(place, VX);
    const vy = load<f32>(place, VY);
    const x = load<f32>(place, X) + vx;
    const y = load<f32>(place, Y) + vy;
    const roomX = (load<f32>(place, LIMIT_X) - x) * copysign<f32>(1, vx);
    const roomY = (load<f32>(place, LIMIT_Y) - y) * copysign<f32>(1, vy);
    if (roomX > 0 && roomY > 0) {
      store<f32>(place, x, X);
      store<f32>(place, y, Y);
    } else {
      store<i32>(end, index);
      end += sizeof<i32>();
    }
  }
  return end;
}

/** Has no branch that depends on a ball: it always writes four indices, and keeps some. */
function coastByFours(swarm: Swarm): usize {
  const sign = f32x4.splat(-0.0);
  const zero = f32x4.splat(0);
  let end = swarm.queue;
  let first = i32x4.splat(0);
  const last = swarm.groups + usize((swarm.count + 3) >> 2) * GROUP_BYTES;
  for (let group = swarm.groups; group < last; group += GROUP_BYTES) {
    const vx = v128.load(group, VX);
    const vy = v128.load(group, VY);
    const fromX = v128.load(group, X);
    const fromY = v128.load(group, Y);
    const x = f32x4.add(fromX, vx);
    const y = f32x4.add(fromY, vy);
    const roomX = v128.xor(f32x4.sub(v128.load(group, LIMIT_X), x), v128.and(vx, sign));
    const roomY = v128.xor(f32x4.sub(v128.load(group, LIMIT_Y), y), v128.and(vy, sign));
    const stopped = f32x4.le(f32x4.pmin(roomX, roomY), zero);
    v128.store(group, v128.bitselect(fromX, x, stopped), X);
    v128.store(group, v128.bitselect(fromY, y, stopped), Y);
    const mask = i32x4.bitmask(stopped);
    v128.store(end, i32x4.add(first, v128.load(PLACES + mask * 16)));
    end += popcnt(mask) * sizeof<i32>();
    first = i32x4.add(first, i32x4.splat(4));
  }
  return end;
}

/** Copies a ball out of its group, and finds its strips. */
function takeOut(swarm: Swarm, index: i32): void {
  const place = swarm.placeOf(index);
  const ball = swarm.ball(index);
  const lanes = swarm.grid.lanes;
  const bands = swarm.grid.bands;
  const x = load<f32>(place, X);
  const y = load<f32>(place, Y);
  const vx = load<f32>(place, VX);
  const vy = load<f32>(place, VY);
  ball.x = x;
  ball.y = y;
  ball.vx = vx;
  ball.vy = vy;
  ball.lane = inline.always(lanes.locate(x, vx));
  ball.band = inline.always(bands.locate(y, vy));
  ball.time = 1;
}

/** Sweeps a ball until the rest of its tick lies in a clear box, and puts it back in its group. */
function sweepOne(swarm: Swarm, index: i32, tick: i32): void {
  const grid = swarm.grid;
  const cells = swarm.cells;
  const clearance = swarm.clearance;
  const place = swarm.placeOf(index);
  const ball = swarm.ball(index);
  while (true) {
    const contact = inline.always(sweep(grid, cells, ball, NO_PADDLE));
    if (contact !== Contact.none) {
      const cell = select(NO_CELL, ball.cell, contact === Contact.out);
      inline.always(report(swarm, index, cell, contact, tick));
    }
    const vx = ball.vx;
    const vy = ball.vy;
    if (i32(contact === Contact.out) | (i32(vx === 0) & i32(vy === 0))) {
      store<f32>(place, ball.x, X);
      store<f32>(place, ball.y, Y);
      park(place);
      return;
    }
    const left = vx < 0;
    const up = vy < 0;
    const lane = ball.lane;
    const band = ball.band;
    const box = inline.always(boxAhead(grid, cells, clearance, lane, band, left, up));
    const limitX = grid.lanes.strip(lane + box.lanes).ahead(left);
    const limitY = grid.bands.strip(band + box.bands).ahead(up);
    const x = ball.x + vx * ball.time;
    const y = ball.y + vy * ball.time;
    const isClear = i32((limitX - x) * vx > 0) & i32((limitY - y) * vy > 0);
    if (isClear | i32(contact === Contact.none)) {
      store<f32>(place, x, X);
      store<f32>(place, y, Y);
      store<f32>(place, vx, VX);
      store<f32>(place, vy, VY);
      store<f32>(place, limitX, LIMIT_X);
      store<f32>(place, limitY, LIMIT_Y);
      return;
    }
  }
}

function report(swarm: Swarm, ball: i32, cell: i32, kind: Contact, tick: i32): void {
  if (swarm.contactCount === swarm.contactCapacity) growContacts(swarm);
  const at = swarm.contacts + swarm.contactCount++ * CONTACT_BYTES;
  const record = changetype<StaticArray<i32>>(at);
  record[ContactField.ball] = ball;
  record[ContactField.cell] = cell;
  record[ContactField.kind] = kind;
  record[ContactField.tick] = tick;
}

function growContacts(swarm: Swarm): void {
  const bytes = usize(swarm.contactCapacity) * CONTACT_BYTES;
  const larger = allocate(2 * bytes);
  memory.copy(larger, swarm.contacts, bytes);
  release(swarm.contacts);
  swarm.contacts = larger;
  swarm.contactCapacity *= 2;
}

/** Leaves a ball no room, so that its next tick is swept. */
function distrust(place: usize): void {
  store<f32>(place, load<f32>(place, X), LIMIT_X);
  store<f32>(place, load<f32>(place, Y), LIMIT_Y);
}

/** Stops a ball, and gives it endless room so that it costs nothing. */
function park(place: usize): void {
  store<f32>(place, 0, VX);
  store<f32>(place, 0, VY);
  store<f32>(place, f32.POSITIVE_INFINITY, LIMIT_X);
  store<f32>(place, f32.POSITIVE_INFINITY, LIMIT_Y);
}

function makeRoom(swarm: Swarm, count: i32): void {
  const padded = (count + 3) & ~3;
  swarm.count = count;
  swarm.groups = allocate(usize(padded >> 2) * GROUP_BYTES);
  swarm.balls = allocate(usize(count) * BALL_BYTES);
  swarm.queue = allocate((padded + 4) * sizeof<i32>());
  for (let index = count; index < padded; index++) park(swarm.placeOf(index));
}

function releaseBalls(swarm: Swarm): void {
  release(swarm.groups);
  release(swarm.balls);
  release(swarm.queue);
}
