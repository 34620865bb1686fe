// Which bodies touch each other in a tick, in order of their ids. Two filed bodies touch in the
// same way on every tick, so those touches are found once and kept.

import { Body } from "./body";
import { Stop } from "./contract";
import { Cost, isExhausted, spend } from "./effort";
import { Strips } from "./strips";
import { TOUCH_BYTES, Touch, TouchList } from "./touch-list";
import { touchPair } from "./touch-pair";
import { World } from "./world";

const HELD = changetype<Touch>(memory.data(TOUCH_BYTES, 8));

export function touchBodies(world: World): void {
  const loose = world.finder.loose;
  const filed = world.finder.filed;
  if (filed.bodies.count === 0) {
    touchAmong(world, loose, world.touches);
    return;
  }
  const found = world.looseTouches;
  found.clear();
  touchAmong(world, loose, found);
  const sorted = found.count;
  for (let place = 0; place < loose.bodies.count && !world.isSpent; place++) {
    const body = loose.bodies.at(place);
    if (loose.holds(body)) touchNeighbours(found, body, filed, 0);
  }
  if (found.count > sorted) sort(found);
  merge(world.touches, found, world.filedTouches);
}

export function touchAmong(world: World, strips: Strips, touches: TouchList): void {
  const bodies = strips.bodies;
  for (let place = 0; place + 1 < bodies.count; place++) {
    if (world.isSpent || touches.stop !== Stop.none) return;
    if (strips.holds(bodies.at(place)))
      touchNeighbours(touches, bodies.at(place), strips, place + 1);
  }
}

/** Takes a body's touches out of those that are kept. */
export function forgetTouches(touches: TouchList, body: Body): void {
  const count = touches.count;
  const id = f32(body.id);
  spend(count * Cost.glance);
  touches.records.count = 0;
  for (let index = 0; index < count; index++) {
    const touch = touches.at(index);
    if (touch.one !== id && touch.other !== id) touches.push().copy(touch);
  }
}

function touchNeighbours(touches: TouchList, body: Body, strips: Strips, first: i32): void {
  let near = 0;
  for (let index = 0, count = strips.collect(body.box, first); index < count; index++) {
    const other = strips.bodyAt(index);
    near = strips.keep(near, other, inline.always(mayTouch(body, other)));
  }
  for (let index = 0; index < near && !isExhausted(); index++) {
    const other = strips.bodyAt(index);
    if (body.id < other.id) touchPair(touches, body, other);
    else touchPair(touches, other, body);
  }
}

function mayTouch(one: Body, other: Body): i32 {
  const layersMeet = i32((one.layer & other.mask) !== 0) & i32((other.layer & one.mask) !== 0);
  const reach = one.sway + other.sway;
  const dx = one.to.x - other.to.x;
  const dy = one.to.y - other.to.y;
  return layersMeet & i32(dx * dx + dy * dy <= reach * reach) & i32(one.box.meets(other.box));
}

function isBefore(touch: Touch, other: Touch): bool {
  return touch.one < other.one || (touch.one === other.one && touch.other < other.other);
}

/** Shell's sort, which needs no more memory. */
function sort(touches: TouchList): void {
  let gap = 1;
  while (gap < touches.count / 3) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (let index = gap; index < touches.count; index++) {
      HELD.copy(touches.at(index));
      let to = index;
      for (; to >= gap && isBefore(HELD, touches.at(to - gap)); to -= gap)
        touches.at(to).copy(touches.at(to - gap));
      touches.at(to).copy(HELD);
    }
  }
}

function merge(into: TouchList, few: TouchList, many: TouchList): void {
  let taken = 0;
  for (let index = 0; index < few.count; index++) {
    let end = taken;
    while (end < many.count && isBefore(many.at(end), few.at(index))) end++;
    into.append(many, taken, end - taken);
    into.push().copy(few.at(index));
    taken = end;
  }
  into.append(many, taken, many.count - taken);
  if (into.stop === Stop.none) into.stop = max(few.stop, many.stop);
}
