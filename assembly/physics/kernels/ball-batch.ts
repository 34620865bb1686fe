// A host's balls in a grid of its own. Each is swept on every tick, as a brick game's balls are.

import { Pointer } from "../../core/arrays";
import { aligned, allocate, release } from "../../core/blocks";
import { BALL_SIZE, BallField, CONTACT_SIZE, Contact, ContactField } from "../../core/contract";
import { Ball, NO_CELL, Paddle } from "./ball";
import { BEYOND, Grid } from "./grid";
import { blocks, solidCell, sweep } from "./sweep";

const BALL_BYTES = offsetof<Ball>();
const CONTACT_BYTES = CONTACT_SIZE * sizeof<i32>();
/** A step hands its contacts over in lots of this many, so it never needs more memory. */
const CONTACTS_A_LOT = 2048;
/** No band is numbered 0. */
const NO_PADDLE = changetype<Paddle>(memory.data(offsetof<Paddle>()));

@unmanaged
export class BallBatch {
  grid!: Grid;
  cells: usize;
  balls: usize;
  count: i32;
  contacts: usize;
  contactCount: i32;

  // Where a step stopped, when its lot of contacts filled.
  tick: i32;
  next: i32;
  /** Whether the ball `next` is part of the way through its tick. */
  isMidway: bool;

  ball(index: i32): Ball {
    assert(u32(index) < u32(this.count), "no such ball");
    return changetype<Ball>(this.balls + usize(index) * BALL_BYTES);
  }
}

/** The batch owns the grid from now on. Returns 0 if there is no memory for it. */
export function createBatch(grid: Grid): BallBatch {
  // A sweep reads the cell beyond an edge before it knows that there is none.
  const margin = usize(grid.columns + 1);
  const contactsAt = aligned(offsetof<BallBatch>());
  const cellsAt = contactsAt + CONTACTS_A_LOT * CONTACT_BYTES + margin;
  const block = allocate(cellsAt + usize(grid.columns * grid.rows) + margin);
  const batch = changetype<BallBatch>(block);
  if (!block) {
    release(changetype<usize>(grid));
    return batch;
  }
  batch.grid = grid;
  batch.contacts = block + contactsAt;
  batch.cells = block + cellsAt;
  return batch;
}

export function releaseBatch(batch: BallBatch): void {
  release(batch.balls);
  release(changetype<usize>(batch.grid));
  release(changetype<usize>(batch));
}

/** Gives one cell these `CellPart`s. */
export function setBatchCell(batch: BallBatch, cell: i32, parts: i32): void {
  assert(u32(cell) < u32(batch.grid.columns * batch.grid.rows), "no such cell");
  store<u8>(batch.cells + cell, parts);
}

/** Replaces the balls with records of `BallField`. Without memory for them, returns false. */
export function writeBalls(batch: BallBatch, records: Pointer<f32>, count: i32): bool {
  const balls = allocate(usize(count) * BALL_BYTES);
  if (!balls) return false;
  release(batch.balls);
  batch.balls = balls;
  batch.count = count;
  for (let index = 0, at = 0; index < count; index++, at += BALL_SIZE) {
    const ball = batch.ball(index);
    ball.x = records[at + BallField.x];
    ball.y = records[at + BallField.y];
    // Adding zero turns -0 into 0.
    ball.vx = records[at + BallField.vx] + 0;
    ball.vy = records[at + BallField.vy] + 0;
    ball.endRun();
  }
  return true;
}

export function readBalls(batch: BallBatch, records: Pointer<f32>): void {
  for (let index = 0, at = 0; index < batch.count; index++, at += BALL_SIZE) {
    const ball = batch.ball(index);
    records[at + BallField.x] = ball.x;
    records[at + BallField.y] = ball.y;
    records[at + BallField.vx] = ball.vx;
    records[at + BallField.vy] = ball.vy;
  }
}

/**
 * Returns the number of records of `ContactField` at `batchContacts`, by tick and then ball. It is
 * negated if the step is unfinished: read them, and call again with the same `ticks`.
 */
export function stepBatch(batch: BallBatch, ticks: i32): i32 {
  batch.contactCount = 0;
  for (; batch.tick < ticks; batch.tick++) {
    for (; batch.next < batch.count; batch.next++) {
      const ball = batch.ball(batch.next);
      if (!batch.isMidway) beginTick(batch, ball);
      batch.isMidway = !finishTick(batch, ball);
      if (batch.isMidway) return -batch.contactCount;
    }
    batch.next = 0;
  }
  batch.tick = 0;
  return batch.contactCount;
}

export function batchContacts(batch: BallBatch): usize {
  return batch.contacts;
}

/** Finds a ball's strips afresh, since the host may have changed the cells around it. */
function beginTick(batch: BallBatch, ball: Ball): void {
  const lanes = batch.grid.lanes;
  const bands = batch.grid.bands;
  ball.lane = lanes.locate(ball.x, ball.vx);
  ball.band = bands.locate(ball.y, ball.vy);
  ball.time = 1;
  const atLane = ball.x === lanes.strip(ball.lane).ahead(ball.vx >= 0);
  const atBand = ball.y === bands.strip(ball.band).ahead(ball.vy >= 0);
  if (atLane || atBand) backOut(batch, ball, atLane, atBand);
}

/**
 * A ball on a boundary counts as being in the strip that it heads into. If that is solid, the ball
 * is on a cell's face: it belongs on the clear side, from where the sweep bounces it.
 */
function backOut(batch: BallBatch, ball: Ball, atLane: bool, atBand: bool): void {
  const lane = ball.lane;
  const band = ball.band;
  const laneBehind = atLane ? lane + (ball.vx < 0 ? 1 : -1) : lane;
  const bandBehind = atBand ? band + (ball.vy < 0 ? 1 : -1) : band;
  if (isPassable(batch, lane, band)) return;
  if (isPassable(batch, lane, bandBehind)) {
    ball.band = bandBehind;
  } else if (isPassable(batch, laneBehind, band)) {
    ball.lane = laneBehind;
  } else if (isPassable(batch, laneBehind, bandBehind)) {
    ball.lane = laneBehind;
    ball.band = bandBehind;
  }
}

function isPassable(batch: BallBatch, lane: i32, band: i32): bool {
  const across = batch.grid.lanes.strip(lane);
  const down = batch.grid.bands.strip(band);
  if ((across.needs | down.needs) & BEYOND) return false;
  return !blocks(batch.cells, solidCell(batch.grid, batch.cells, across, down));
}

/** Sweeps a ball to the end of its tick. Returns false if the lot of contacts filled first. */
function finishTick(batch: BallBatch, ball: Ball): bool {
  while (batch.contactCount < CONTACTS_A_LOT) {
    const contact = sweep(batch.grid, batch.cells, ball, NO_PADDLE);
    if (contact === Contact.none) return true;
    report(batch, contact === Contact.out ? NO_CELL : ball.cell, contact);
    if (contact === Contact.out) {
      ball.vx = ball.vy = 0;
      return true;
    }
  }
  return false;
}

function report(batch: BallBatch, cell: i32, kind: Contact): void {
  const record = changetype<Pointer<i32>>(batch.contacts + batch.contactCount++ * CONTACT_BYTES);
  record[ContactField.ball] = batch.next;
  record[ContactField.cell] = cell;
  record[ContactField.kind] = kind;
  record[ContactField.tick] = batch.tick;
}
