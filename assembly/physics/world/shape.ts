// An outline, prepared for a world: each segment's direction, a box for the quick test, and
// whether it belongs to a closed loop.

import { Pointer } from "../../core/arrays";
import { aligned } from "../../core/blocks";
import { Box } from "./box";
import { anyLaterEdition } from "./edition";
import { Cost, spend } from "./effort";
import { least, lengthOf, most } from "./maths";
import { Parts, partBytes } from "./parts";
import { JOIN_SHARE } from "./tolerances";

/** The quick test answers with a word, so it is asked about this many segments at once. */
const SEGMENTS_AT_ONCE = 64;

/** Boxes and ends lie in groups of four, side by side, so that one load reads four of a kind. */
const LEFT = 0;
const TOP = 16;
const RIGHT = 32;
const BOTTOM = 48;
const X1 = 64;
const Y1 = 80;
const X2 = 96;
const Y2 = 112;
const GROUP_BYTES = 128;

@unmanaged
export class Segment {
  x1: f64;
  y1: f64;
  x2: f64;
  y2: f64;
  /** Its direction, of length 1. */
  alongX: f64;
  alongY: f64;
  length: f64;
  /** Whether the next segment starts exactly where this one ends. */
  continues: bool;
  inLoop: bool;
  /** For one in a loop: 1 if (alongY, -alongX) points outwards, -1 if not, 0 until asked. */
  outward: i32;
}

const SEGMENT_BYTES = i32(offsetof<Segment>());

@unmanaged
export class Shape {
  count: i32;
  closed: bool;
  /** No point of it is further than this from its origin. */
  reach: f64;
  bounds: Box;
  segments: usize;
  boxes: usize;
  /** Laid out like `boxes`: one around each run of `SEGMENTS_AT_ONCE` segments. */
  runBoxes: usize;
  runCount: i32;
  /** A circle has no segments. */
  radius: f64;

  /** Returns null if memory is full. */
  static createCircle(radius: f64): Shape | null {
    const shape = Shape.create(changetype<Pointer<f32>>(0), 0);
    if (!shape) return null;
    shape.radius = shape.reach = radius;
    shape.closed = true;
    shape.bounds.around(0, 0, radius);
    return shape;
  }

  /** Takes x1, y1, x2, y2 for each segment. Returns null if memory is full. */
  static create(ends: Pointer<f32>, count: i32): Shape | null {
    const segmentBytes = count * SEGMENT_BYTES;
    const runCount = (count + SEGMENTS_AT_ONCE - 1) / SEGMENTS_AT_ONCE;
    const boxBytes = ((count + 3) >> 2) * GROUP_BYTES;
    const runBytes = ((runCount + 3) >> 2) * GROUP_BYTES;
    const parts = Parts.allocate(
      partBytes<Shape>() + partBytes<Box>() + aligned(segmentBytes) + boxBytes + runBytes,
    );
    if (!parts) return null;
    const shape = parts.take<Shape>();
    shape.count = count;
    shape.bounds = parts.take<Box>();
    shape.segments = parts.bytes(segmentBytes);
    shape.boxes = parts.bytes(boxBytes);
    shape.runBoxes = parts.bytes(runBytes);
    shape.runCount = runCount;
    assert(runCount <= SEGMENTS_AT_ONCE);
    if (count > 0) shape.bounds.clear();
    for (let index = 0, at = 0; index < count; index++, at += 4) {
      shape.setSegment(index, ends[at], ends[at + 1], ends[at + 2], ends[at + 3]);
    }
    shape.markLoops();
    return shape;
  }

  segment(index: i32): Segment {
    return changetype<Segment>(this.segments + index * SEGMENT_BYTES);
  }

  get isCircle(): bool {
    return anyLaterEdition && this.radius > 0;
  }

  /** The least that it measures across, as far as its box tells. Lines have no thickness. */
  get thickness(): f64 {
    const bounds = this.bounds;
    return this.closed ? least(bounds.right - bounds.left, bounds.bottom - bounds.top) : 0;
  }

  /** A bit for each run of segments that may meet a box. `firstOf` says where the lowest starts. */
  @inline
  runsNear(left: f32, top: f32, right: f32, bottom: f32): u64 {
    if (this.runCount <= 1) return u64(this.runCount);
    return boxesNear(this.runBoxes, this.runCount, left, top, right, bottom);
  }

  /** A bit for each segment from `first` whose box meets this one. */
  @inline
  near(first: i32, left: f32, top: f32, right: f32, bottom: f32): u64 {
    const count = min(this.count - first, SEGMENTS_AT_ONCE);
    const boxes = boxAt(this.boxes, first);
    const near = inline.always(boxesNear(boxes, count, left, top, right, bottom));
    spend(count + i32(popcnt(near)) * 2 * Cost.test);
    return near;
  }

  /** A bit for each segment from `first` that reaches the band where `low ≤ ax + by ≤ high`. */
  @inline
  inBand(first: i32, a: f32, b: f32, low: f32, high: f32): u64 {
    // One at a time, this test costs more than it saves.
    if (!ASC_FEATURE_SIMD) return ~u64(0);
    const count = min(this.count - first, SEGMENTS_AT_ONCE);
    const as = f32x4.splat(a);
    const bs = f32x4.splat(b);
    const lows = f32x4.splat(low);
    const highs = f32x4.splat(high);
    let outside: u64 = 0;
    for (
      let index = 0, at = boxAt(this.boxes, first);
      index < count;
      index += 4, at += GROUP_BYTES
    ) {
      const start = f32x4.add(f32x4.mul(v128.load(at, X1), as), f32x4.mul(v128.load(at, Y1), bs));
      const end = f32x4.add(f32x4.mul(v128.load(at, X2), as), f32x4.mul(v128.load(at, Y2), bs));
      const below = v128.and(f32x4.lt(start, lows), f32x4.lt(end, lows));
      const above = v128.and(f32x4.lt(highs, start), f32x4.lt(highs, end));
      outside |= u64(i32x4.bitmask(v128.or(below, above))) << u64(index);
    }
    return ~outside;
  }

  /** Whether a point is inside its loops. A loop within a loop is a hole. */
  contains(x: f64, y: f64): bool {
    if (this.isCircle) return x * x + y * y < this.radius * this.radius;
    if (!this.closed || x < this.bounds.left) return false;
    let crossings = 0;
    for (let runs = this.runsNear(f32(x), f32(y), f32.MAX_VALUE, f32(y)); runs; runs &= runs - 1) {
      const first = firstOf(runs);
      let near = this.near(first, f32(x), f32(y), f32.MAX_VALUE, f32(y));
      for (; near; near &= near - 1) {
        const segment = this.segment(first + i32(ctz(near)));
        const spans = i32(segment.y1 > y) ^ i32(segment.y2 > y);
        const side = (segment.x1 - x) * segment.alongY - (segment.y1 - y) * segment.alongX;
        crossings ^= i32(segment.inLoop) & spans & i32(side * segment.alongY > 0);
      }
    }
    return crossings !== 0;
  }

  outwardOf(segment: Segment): i32 {
    if (segment.outward === 0) {
      const step = this.reach * JOIN_SHARE;
      const x = (segment.x1 + segment.x2) / 2 + segment.alongY * step;
      const y = (segment.y1 + segment.y2) / 2 - segment.alongX * step;
      segment.outward = this.contains(x, y) ? -1 : 1;
    }
    return segment.outward;
  }

  private setSegment(index: i32, x1: f64, y1: f64, x2: f64, y2: f64): void {
    const segment = this.segment(index);
    const length = lengthOf(x2 - x1, y2 - y1);
    segment.x1 = x1;
    segment.y1 = y1;
    segment.x2 = x2;
    segment.y2 = y2;
    segment.length = length;
    segment.alongX = length > 0 ? (x2 - x1) / length : 1;
    segment.alongY = length > 0 ? (y2 - y1) / length : 0;
    if (index > 0) {
      const before = this.segment(index - 1);
      before.continues = before.x2 === x1 && before.y2 === y1;
    }
    const box = boxAt(this.boxes, index);
    const runBox = boxAt(this.runBoxes, index / SEGMENTS_AT_ONCE);
    stretchBox(box, true, f32(x1), f32(y1), f32(x2), f32(y2));
    stretchBox(runBox, index % SEGMENTS_AT_ONCE === 0, f32(x1), f32(y1), f32(x2), f32(y2));
    store<f32>(box, f32(x1), X1);
    store<f32>(box, f32(y1), Y1);
    store<f32>(box, f32(x2), X2);
    store<f32>(box, f32(y2), Y2);
    this.bounds.include(least(x1, x2), least(y1, y2), most(x1, x2), most(y1, y2));
    this.reach = most(this.reach, most(lengthOf(x1, y1), lengthOf(x2, y2)));
  }

  /** A loop is a chain that comes back to its start, or all the segments if their ends pair off. */
  private markLoops(): void {
    let start = 0;
    for (let index = 0; index < this.count; index++) {
      if (index > start && !this.joins(index - 1, index)) start = index;
      if (index < start + 2 || !this.joins(index, start)) continue;
      this.markLoop(start, index);
      start = index + 1;
    }
    if (!this.closed && this.count > 2 && this.reach > 0 && this.endsPairOff())
      this.markLoop(0, this.count - 1);
  }

  private markLoop(first: i32, last: i32): void {
    for (let index = first; index <= last; index++) this.segment(index).inLoop = true;
    this.closed = true;
  }

  private joins(ending: i32, starting: i32): bool {
    const one = this.segment(ending);
    const other = this.segment(starting);
    return lengthOf(other.x1 - one.x2, other.y1 - one.y2) <= this.reach * JOIN_SHARE;
  }

  private endsPairOff(): bool {
    let unpaired: u64 = 0;
    for (let index = 0; index < this.count; index++) {
      const segment = this.segment(index);
      unpaired ^= this.keyOf(segment.x1, segment.y1) ^ this.keyOf(segment.x2, segment.y2);
    }
    return unpaired === 0;
  }

  private keyOf(x: f64, y: f64): u64 {
    const step = this.reach * JOIN_SHARE;
    const key = ((i64(nearest(x / step)) << 32) + i64(nearest(y / step))) * 0x9e3779b97f4a7c15;
    return u64(key ^ (key >>> 32)) * 0x9e3779b97f4a7c15;
  }
}

export function firstOf(runs: u64): i32 {
  return i32(ctz(runs)) * SEGMENTS_AT_ONCE;
}

function boxAt(boxes: usize, index: i32): usize {
  return boxes + (index >> 2) * GROUP_BYTES + (index & 3) * sizeof<f32>();
}

/** Makes a box hold a segment. A fresh one holds nothing else. */
function stretchBox(box: usize, isFresh: bool, x1: f32, y1: f32, x2: f32, y2: f32): void {
  store<f32>(box, min(min(x1, x2), isFresh ? x1 : load<f32>(box, LEFT)), LEFT);
  store<f32>(box, min(min(y1, y2), isFresh ? y1 : load<f32>(box, TOP)), TOP);
  store<f32>(box, max(max(x1, x2), isFresh ? x1 : load<f32>(box, RIGHT)), RIGHT);
  store<f32>(box, max(max(y1, y2), isFresh ? y1 : load<f32>(box, BOTTOM)), BOTTOM);
}

/** A bit for each of up to 64 boxes that meets the one given. */
function boxesNear(boxes: usize, count: i32, left: f32, top: f32, right: f32, bottom: f32): u64 {
  let near: u64 = 0;
  if (ASC_FEATURE_SIMD) {
    const lefts = f32x4.splat(left);
    const tops = f32x4.splat(top);
    const rights = f32x4.splat(right);
    const bottoms = f32x4.splat(bottom);
    for (let index = 0, at = boxes; index < count; index += 4, at += GROUP_BYTES) {
      const across = v128.and(
        f32x4.le(v128.load(at, LEFT), rights),
        f32x4.le(lefts, v128.load(at, RIGHT)),
      );
      const down = v128.and(
        f32x4.le(v128.load(at, TOP), bottoms),
        f32x4.le(tops, v128.load(at, BOTTOM)),
      );
      near |= u64(i32x4.bitmask(v128.and(across, down))) << u64(index);
    }
    return near & ((u64(2) << u64(count - 1)) - 1);
  }
  for (let index = 0; index < count; index++) {
    const at = boxAt(boxes, index);
    const across = i32(load<f32>(at, LEFT) <= right) & i32(left <= load<f32>(at, RIGHT));
    const down = i32(load<f32>(at, TOP) <= bottom) & i32(top <= load<f32>(at, BOTTOM));
    near |= u64(across & down) << u64(index);
  }
  return near;
}
