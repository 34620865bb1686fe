import { allocate, checkBlock } from "./blocks";

/** Segments lie in groups of four, field by field, so that one load reads four of a field. */
export const SEGMENT_GROUP_BYTES: usize = 64;
export const X1: usize = 0;
export const Y1: usize = 16;
export const X2: usize = 32;
export const Y2: usize = 48;

const HEADER_BYTES: usize = 16;

/** Widens the reach past any rounding in a pose, so that the quick test never hides a hit. */
const REACH_MARGIN: f32 = 1.01;

/**
 * One lane of a group. It keeps both ends, not an end and a length: two segments that share a
 * corner then agree exactly on which side of a sweep it lies, and nothing slips between them.
 */
@unmanaged
export class Segment {
  get x1(): f32 {
    return load<f32>(changetype<usize>(this), X1);
  }
  get y1(): f32 {
    return load<f32>(changetype<usize>(this), Y1);
  }
  get x2(): f32 {
    return load<f32>(changetype<usize>(this), X2);
  }
  get y2(): f32 {
    return load<f32>(changetype<usize>(this), Y2);
  }
}

/** A set of segments about an origin. Spare lanes hold segments of no length, which never hit. */
@unmanaged
export class Outline {
  id: i32;
  count: i32;
  /** No point of the outline is further than this from its origin. */
  reach: f32;
  /** Where the last group in use lies. Even an empty outline has one. */
  lastGroup: usize;

  /** Its address is 0 if there is no memory for it. */
  static create(id: i32, capacity: i32): Outline {
    const groups = usize(max(capacity, 1) + 3) >> 2;
    const outline = changetype<Outline>(allocate(HEADER_BYTES + groups * SEGMENT_GROUP_BYTES));
    if (!changetype<usize>(outline)) return outline;
    outline.id = id;
    outline.lastGroup = outline.firstGroup;
    return outline;
  }

  get firstGroup(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }

  segment(index: i32): Segment {
    assert(u32(index) <= u32(this.count), "no such segment");
    const group = this.firstGroup + usize(index >> 2) * SEGMENT_GROUP_BYTES;
    return changetype<Segment>(group + usize(index & 3) * sizeof<f32>());
  }

  add(x1: f32, y1: f32, x2: f32, y2: f32): void {
    this.lastGroup = changetype<usize>(this.segment(this.count & ~3));
    const lane = changetype<usize>(this.segment(this.count++));
    store<f32>(lane, x1, X1);
    store<f32>(lane, y1, Y1);
    store<f32>(lane, x2, X2);
    store<f32>(lane, y2, Y2);
    const furthest = sqrt<f32>(max(x1 * x1 + y1 * y1, x2 * x2 + y2 * y2));
    this.reach = max(this.reach, furthest * REACH_MARGIN);
    checkBlock(changetype<usize>(this));
  }

  /** Adds a regular polygon about (x, 0), with a corner at the angle `turned`. */
  addPolygon(x: f32, radius: f32, sides: i32, turned: f32): void {
    const turn: f32 = 2 * Mathf.PI;
    for (let side = 0; side < sides; side++) {
      const from = turned + (f32(side) * turn) / f32(sides);
      const to = turned + (f32((side + 1) % sides) * turn) / f32(sides);
      this.add(
        x + Mathf.cos(from) * radius,
        Mathf.sin(from) * radius,
        x + Mathf.cos(to) * radius,
        Mathf.sin(to) * radius,
      );
    }
  }
}
