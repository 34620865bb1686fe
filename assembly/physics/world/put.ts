// Edits to bodies, and a body as a record of `PutField`.

import { Pointer } from "../../core/arrays";
import { Body } from "./body";
import { MOVE_SIZE, MoveField, PUT_SIZE, PutField } from "./contract";
import { anyLaterEdition } from "./edition";
import { settleWorld } from "./edits";
import { dropLeavers, loosen, removeBody } from "./filing";
import { lengthOf, wrapped } from "./maths";
import { World } from "./world";

/** A body is where it was if it is within this share of its reach. */
const IN_PLACE_SHARE = 0.125;

const PUT_BYTES = PUT_SIZE * sizeof<f64>();
const RECORD = changetype<Pointer<f64>>(memory.data(PUT_BYTES, 8));

/** The record that would make this body. It is good until the next call. */
export function putRecordOf(body: Body): Pointer<f64> {
  RECORD[PutField.id] = body.id;
  RECORD[PutField.outline] = body.outline;
  RECORD[PutField.x] = body.to.x;
  RECORD[PutField.y] = body.to.y;
  RECORD[PutField.angle] = body.to.angle;
  RECORD[PutField.scale] = body.to.scale;
  RECORD[PutField.vx] = body.vx;
  RECORD[PutField.vy] = body.vy;
  RECORD[PutField.spin] = body.spin;
  RECORD[PutField.steer] = body.steer;
  RECORD[PutField.sensor] = body.sensor ? 1 : 0;
  RECORD[PutField.layer] = body.layer;
  RECORD[PutField.mask] = body.mask;
  RECORD[PutField.bounce] = body.bounce;
  RECORD[PutField.friction] = body.friction;
  RECORD[PutField.overrides] = body.overrides;
  RECORD[PutField.kick] = body.kick;
  RECORD[PutField.strength] = body.strength;
  return RECORD;
}

/** It keeps its slot until the world settles, so that putting it again can tell what it held. */
export function removeWorldBody(world: World, id: i32): void {
  const body = world.bodies.find(id);
  if (body) removeBody(world, body);
  if (!world.isLater) dropLeavers(world);
}

/** Takes records of `PutField`. */
export function putWorldBodies(world: World, records: usize, count: i32): void {
  const all = world.bodies.all;
  for (let index = 0, place = -1; index < count; index++) {
    const record = changetype<Pointer<f64>>(records + index * PUT_BYTES);
    const id = i32(record[PutField.id]);
    // Hosts mostly put bodies in the order that they have.
    place = all.has(place + 1, id) ? place + 1 : all.placeOf(id);
    if (!all.has(place, id)) put(world, world.bodies.insert(id), record, true);
    else if (anyLaterEdition && isUnchanged(all.at(place), record)) {
      all.at(place).isLeaving = false;
      world.bodies.setStrength(all.at(place), i32(record[PutField.strength]));
    } else put(world, all.at(place), record, false);
  }
  if (count > 0) world.bodiesChanged = true;
}

/** Whether a record would change nothing but how many points a body has left. */
function isUnchanged(body: Body, record: Pointer<f64>): bool {
  if (!body.isIdle || body.landed || body.hasMoved) return false;
  const now = putRecordOf(body);
  for (let field = 0; field < PutField.strength; field++)
    if (now[field] !== record[field]) return false;
  return body.strength > 0 === record[PutField.strength] > 0;
}

/** A body that is put near where it was slides there. Any other is lifted and set down. */
function put(world: World, body: Body, record: Pointer<f64>, isNew: bool): void {
  const outline = i32(record[PutField.outline]);
  const isThere = !isNew && !body.landed && !body.isLeaving;
  const meetsAlike =
    !world.isLater ||
    (body.sensor === (record[PutField.sensor] !== 0) && meetsSameBalls(world, body, record));
  const slides = isThere && meetsAlike && body.outline === outline;
  if (!isNew) loosen(world, body);
  if (world.isLater && !isNew && !body.landed && !body.sensor && isInPlace(body, record)) {
    body.formerShape = body.shape;
    body.former.copy(body.from);
  }
  body.isLeaving = false;
  body.outline = outline;
  body.shape = world.shape(outline);
  body.vx = record[PutField.vx];
  body.vy = record[PutField.vy];
  body.spin = record[PutField.spin];
  body.steer = record[PutField.steer];
  body.sensor = record[PutField.sensor] !== 0;
  body.layer = i32(record[PutField.layer]);
  body.mask = i32(record[PutField.mask]);
  body.bounce = record[PutField.bounce];
  body.friction = record[PutField.friction];
  body.overrides = i32(record[PutField.overrides]);
  body.kick = record[PutField.kick];
  body.strength = i32(record[PutField.strength]);
  classify(world, body);
  const to = body.to;
  to.set(record[PutField.x], record[PutField.y], record[PutField.angle], record[PutField.scale]);
  const jump = lengthOf(to.x - body.from.x, to.y - body.from.y);
  if (slides && jump <= body.shape.reach * (body.from.scale + to.scale)) slide(world, body);
  else land(world, body);
}

/** Only a body that is put again where it was keeps the balls that it held. */
function isInPlace(body: Body, record: Pointer<f64>): bool {
  const jump = lengthOf(record[PutField.x] - body.from.x, record[PutField.y] - body.from.y);
  return jump <= IN_PLACE_SHARE * body.reach;
}

/** If not, there may be balls on it that it is about to stop. */
function meetsSameBalls(world: World, body: Body, record: Pointer<f64>): bool {
  const layer = i32(record[PutField.layer]);
  const mask = i32(record[PutField.mask]);
  const canBreak = record[PutField.strength] > 0;
  for (let index = 0; index < world.kindCount; index++) {
    const kind = world.kind(index);
    if (body.meets(kind) !== kind.meets(layer, mask)) return false;
    if (kind.pierces && canBreak !== body.strength > 0) return false;
  }
  return true;
}

function classify(world: World, body: Body): void {
  let met = 0;
  for (let index = 0; index < world.kindCount; index++) met += i32(body.meets(world.kind(index)));
  body.meetsBalls = met > 0;
  body.stopsAll = met === world.kindCount && !body.sensor;
}

function slide(world: World, body: Body): void {
  body.turn = wrapped(body.to.angle - body.from.angle);
  if (body.hasMoved) disturb(world, body);
}

function land(world: World, body: Body): void {
  body.from.copy(body.to);
  body.turn = 0;
  body.landed = true;
  if (!body.sensor) disturb(world, body);
}

function disturb(world: World, body: Body): void {
  if (body.meetsBalls && world.balls.count > 0) world.bodiesMoved = true;
}

/**
 * Takes records of `MoveField`. Call it once the world has settled. With no ticks to take, each
 * body slides to its goal at once, however far that is.
 */
export function moveWorldBodies(world: World, records: usize, count: i32, ticks: i32): void {
  for (let index = 0; index < count; index++) {
    const record = changetype<Pointer<f64>>(records + index * MOVE_SIZE * sizeof<f64>());
    const body = world.bodies.find(i32(record[MoveField.id]));
    if (!body) continue;
    const from = body.from;
    const goal = body.goal;
    const angle = orElse(record[MoveField.angle], from.angle);
    goal.set(
      orElse(record[MoveField.x], from.x),
      orElse(record[MoveField.y], from.y),
      angle,
      from.scale,
    );
    if (
      body.isIdle &&
      !body.hasMoved &&
      goal.x === from.x &&
      goal.y === from.y &&
      angle === from.angle
    )
      continue;
    loosen(world, body);
    body.halt();
    if (ticks === 0) {
      body.to.copy(goal);
      slide(world, body);
    } else {
      body.vx = (goal.x - from.x) / ticks;
      body.vy = (goal.y - from.y) / ticks;
      body.spin = wrapped(angle - from.angle) / ticks;
      body.hasGoal = true;
    }
  }
  if (ticks === 0) settleWorld(world);
}

function orElse(value: f64, otherwise: f64): f64 {
  return isNaN(value) ? otherwise : value;
}
