// Whether two bodies touch, where, and which way they would part.

import { Body, Pose } from "./body";
import { TouchKind } from "./contract";
import { CROSSING } from "./crossing";
import { Cost, spend } from "./effort";
import { least, most, NEVER } from "./maths";
import { isInside } from "./overlap";
import { firstOf, Segment } from "./shape";
import { sweepShape } from "./sweep-shape";
import { TouchList } from "./touch-list";

/** The normal is chosen among the lines of this many crossings. */
const CROSSINGS_WEIGHED = 4;

/** The best way found so far to part two bodies: the direction in which `one` has least to go. */
@unmanaged
class Parting {
  distance: f64;
  normalX: f64;
  normalY: f64;
}
const PARTING = changetype<Parting>(memory.data(offsetof<Parting>(), 8));

/** Places one body's outline in the frame of the other's. */
const RELATIVE = changetype<Pose>(memory.data(offsetof<Pose>(), 8));

/** Notes a touch, if there is one at the tick's end or on the way. `one` has the lower id. */
export function touchPair(touches: TouchList, one: Body, other: Body): void {
  if (touchAt(touches, one, other, 1) || !isFleeting(one, other)) return;
  // Two that part in this tick touched at the end of the last, and were reported then.
  const count = touches.count;
  if (touchAt(touches, one, other, 0)) touches.records.count = count;
  else touchInPassing(touches, one, other);
}

/** Whether the smaller of two bodies goes further past the other than it is thick. */
function isFleeting(one: Body, other: Body): bool {
  const small = one.reach < other.reach ? one : other;
  const dx = one.to.x - one.from.x - (other.to.x - other.from.x);
  const dy = one.to.y - one.from.y - (other.to.y - other.from.y);
  const thickness = small.shape.thickness * small.to.scale;
  return dx * dx + dy * dy > thickness * thickness;
}

/** `time` is 0 or 1, here and below. */
function touchAt(touches: TouchList, one: Body, other: Body, time: f64): bool {
  const reach = one.reach + other.reach + one.touchMargin + other.touchMargin;
  const dx = one.poseAt(time).x - other.poseAt(time).x;
  const dy = one.poseAt(time).y - other.poseAt(time).y;
  if (dx * dx + dy * dy > reach * reach) return false;
  const hasCircle = one.shape.isCircle || other.shape.isCircle;
  if (hasCircle ? touchCircle(touches, one, other, time) : touchLines(touches, one, other, time))
    return true;
  return (
    touchWithin(touches, one, other, one, time) || touchWithin(touches, one, other, other, time)
  );
}

/** The smaller circle is tried as a ball against the other's outline. */
function touchCircle(touches: TouchList, one: Body, other: Body, time: f64): bool {
  const isOne = one.shape.isCircle && (!other.shape.isCircle || one.reach <= other.reach);
  const ball = isOne ? one : other;
  const centre = ball.poseAt(time);
  const pose = (isOne ? other : one).poseAt(time);
  const radius = (ball.reach + one.touchMargin + other.touchMargin) / pose.scale;
  const x = pose.ownX(centre.x, centre.y);
  const y = pose.ownY(centre.x, centre.y);
  if (sweepShape((isOne ? other : one).shape, x, y, 0, 0, radius, 0) > 1) return false;
  noteCrossing(touches, one, other, isOne, pose, x, y, radius - CROSSING.depth);
  return true;
}

/** Notes a touch `distance` along `CROSSING`'s normal from a point of `one`, or else of `other`. */
function noteCrossing(
  touches: TouchList,
  one: Body,
  other: Body,
  isOne: bool,
  pose: Pose,
  x: f64,
  y: f64,
  distance: f64,
): void {
  const normalX = CROSSING.normalX;
  const normalY = CROSSING.normalY;
  const sign: f64 = isOne ? 1 : -1;
  touches.note(
    TouchKind.body,
    one.id,
    other.id,
    pose.worldX(x - normalX * distance, y - normalY * distance),
    pose.worldY(x - normalX * distance, y - normalY * distance),
    pose.turnedX(normalX, normalY) * sign,
    pose.turnedY(normalX, normalY) * sign,
  );
}

/** The first corner of either body to reach the other's outline. */
@unmanaged
class Passing {
  share: f64;
  /** The corner, in its body's frame. */
  x: f64;
  y: f64;
  body: Body;
}
const PASSING = changetype<Passing>(memory.data(offsetof<Passing>(), 8));

/** Two outlines that are apart first meet where a corner of one reaches a line of the other. */
function touchInPassing(touches: TouchList, one: Body, other: Body): void {
  const first = PASSING;
  first.share = NEVER;
  sweepCorners(one, other);
  sweepCorners(other, one);
  if (first.share > 1) return;
  const isOne = first.body === one;
  const struck = isOne ? other : one;
  sweepCorner(first.body, struck, first.x, first.y);
  const mover = first.body.poseAt(first.share);
  const x = mover.worldX(first.x, first.y);
  const y = mover.worldY(first.x, first.y);
  const pose = struck.poseAt(first.share);
  const radius = first.body.shape.isCircle ? first.body.reach / pose.scale : 0;
  noteCrossing(touches, one, other, isOne, pose, pose.ownX(x, y), pose.ownY(x, y), radius);
}

function sweepCorners(body: Body, struck: Body): void {
  const shape = body.shape;
  if (shape.isCircle) sweepCorner(body, struck, 0, 0);
  for (let index = 0; index < shape.count; index++) {
    const segment = shape.segment(index);
    sweepCorner(body, struck, segment.x1, segment.y1);
    if (!segment.continues) sweepCorner(body, struck, segment.x2, segment.y2);
  }
}

/** A circle's one corner is its centre, swept as a ball. */
function sweepCorner(body: Body, struck: Body, x: f64, y: f64): void {
  const fromX = struck.from.ownX(body.from.worldX(x, y), body.from.worldY(x, y));
  const fromY = struck.from.ownY(body.from.worldX(x, y), body.from.worldY(x, y));
  const dx = struck.to.ownX(body.to.worldX(x, y), body.to.worldY(x, y)) - fromX;
  const dy = struck.to.ownY(body.to.worldX(x, y), body.to.worldY(x, y)) - fromY;
  const radius = (body.shape.isCircle ? body.reach : body.touchMargin) / struck.to.scale;
  spend(Cost.test);
  const share = sweepShape(struck.shape, fromX, fromY, dx, dy, radius, 0);
  if (share >= PASSING.share) return;
  PASSING.share = share;
  PASSING.x = x;
  PASSING.y = y;
  PASSING.body = body;
}

function touchLines(touches: TouchList, one: Body, other: Body, time: f64): bool {
  const here = time > 0 ? one.to : one.from;
  const there = time > 0 ? other.to : other.from;
  const relative = RELATIVE;
  relative.x = there.ownX(here.x, here.y);
  relative.y = there.ownY(here.x, here.y);
  relative.scale = here.scale / there.scale;
  relative.cos = here.cos * there.cos + here.sin * there.sin;
  relative.sin = here.sin * there.cos - here.cos * there.sin;
  const margin = one.touchMargin + other.touchMargin;
  const radius = margin / there.scale;
  const otherX = here.ownX(there.x, there.y);
  const otherY = here.ownY(there.x, there.y);
  const reach = (other.reach + margin) / here.scale;

  const shape = one.shape;
  let crossings = 0;
  let x: f64 = 0;
  let y: f64 = 0;
  PARTING.distance = NEVER;
  const left = f32(otherX - reach);
  const top = f32(otherY - reach);
  const right = f32(otherX + reach);
  const bottom = f32(otherY + reach);
  for (let runs = shape.runsNear(left, top, right, bottom); runs; runs &= runs - 1) {
    const first = firstOf(runs);
    let near = shape.near(first, left, top, right, bottom);
    for (; near && crossings < CROSSINGS_WEIGHED; near &= near - 1) {
      const segment = shape.segment(first + i32(ctz(near)));
      const fromX = relative.worldX(segment.x1, segment.y1);
      const fromY = relative.worldY(segment.x1, segment.y1);
      const dx = relative.worldX(segment.x2, segment.y2) - fromX;
      const dy = relative.worldY(segment.x2, segment.y2) - fromY;
      const share = sweepShape(other.shape, fromX, fromY, dx, dy, radius, 0);
      if (share > 1) continue;
      if (crossings++ === 0) {
        x = there.worldX(fromX + dx * share, fromY + dy * share);
        y = there.worldY(fromX + dx * share, fromY + dy * share);
      }
      weigh(other, CROSSING.segment, one, 1);
      weigh(one, segment, other, -1);
    }
  }
  if (crossings === 0) return false;
  if (PARTING.distance === NEVER) touches.note(TouchKind.body, one.id, other.id, x, y, 0, -1);
  else touches.note(TouchKind.body, one.id, other.id, x, y, PARTING.normalX, PARTING.normalY);
  return true;
}

/** How far `pushed` would have to go to be wholly on the outer side of a line, or on either. */
function weigh(owner: Body, line: Segment, pushed: Body, sign: f64): void {
  if (line.length === 0) return;
  const normalX = owner.to.turnedX(line.alongY, -line.alongX);
  const normalY = owner.to.turnedY(line.alongY, -line.alongX);
  const pose = pushed.to;
  const ownX = normalX * pose.cos + normalY * pose.sin;
  const ownY = normalY * pose.cos - normalX * pose.sin;
  let low = NEVER;
  let high = -NEVER;
  spend(pushed.shape.count * Cost.glance);
  for (let index = 0; index < pushed.shape.count; index++) {
    const segment = pushed.shape.segment(index);
    const start = segment.x1 * ownX + segment.y1 * ownY;
    const end = segment.x2 * ownX + segment.y2 * ownY;
    low = least(low, least(start, end));
    high = most(high, most(start, end));
  }
  const lineAt =
    (owner.to.worldX(line.x1, line.y1) - pose.x) * normalX +
    (owner.to.worldY(line.x1, line.y1) - pose.y) * normalY;
  const forwards = lineAt - low * pose.scale;
  const backwards = high * pose.scale - lineAt;
  const side = line.inLoop ? owner.shape.outwardOf(line) : forwards <= backwards ? 1 : -1;
  const distance = side > 0 ? forwards : backwards;
  if (distance >= PARTING.distance) return;
  PARTING.distance = distance;
  PARTING.normalX = normalX * side * sign;
  PARTING.normalY = normalY * side * sign;
}

/** No lines cross, so one point of each of `inner`'s chains tells whether that chain is inside. */
function touchWithin(touches: TouchList, one: Body, other: Body, inner: Body, time: f64): bool {
  const outer = inner === one ? other : one;
  if (!outer.shape.closed) return false;
  const shape = inner.shape;
  if (shape.isCircle) return touchPoint(touches, one, other, inner, time, shape.radius, 0);
  spend(shape.count * Cost.glance);
  for (let index = 0; index < shape.count; index++) {
    const segment = shape.segment(index);
    if (!segment.continues && touchPoint(touches, one, other, inner, time, segment.x2, segment.y2))
      return true;
  }
  return false;
}

function touchPoint(
  touches: TouchList,
  one: Body,
  other: Body,
  inner: Body,
  time: f64,
  ownX: f64,
  ownY: f64,
): bool {
  const x = inner.poseAt(time).worldX(ownX, ownY);
  const y = inner.poseAt(time).worldY(ownX, ownY);
  if (!isInside(inner === one ? other : one, time, x, y)) return false;
  const dx = one.to.x - other.to.x;
  touches.noteInside(TouchKind.body, one.id, other.id, x, y, dx, one.to.y - other.to.y);
  return true;
}
