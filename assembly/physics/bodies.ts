import { Outline } from "./outline";

/** Bodies lie in groups of sixteen, field by field, so that one load reads four of a field. */
export const BODY_GROUP = 16;
const FIELD_BYTES: usize = BODY_GROUP * sizeof<f32>();
const LEFT: usize = 0;
const RIGHT: usize = FIELD_BYTES;
const TOP: usize = FIELD_BYTES * 2;
const BOTTOM: usize = FIELD_BYTES * 3;
const X: usize = FIELD_BYTES * 4;
const Y: usize = FIELD_BYTES * 5;
const COS: usize = FIELD_BYTES * 6;
const SIN: usize = FIELD_BYTES * 7;
const OUTLINE: usize = FIELD_BYTES * 8;
/** The box again, as two `roughPoint`s, so that one comparison covers both axes. */
export const TOP_LEFT: usize = FIELD_BYTES * 9;
export const BOTTOM_RIGHT: usize = FIELD_BYTES * 10;
export const GROUP_BYTES: usize = FIELD_BYTES * 11;

const HEADER_BYTES: usize = 16;

/** The left edge of an absent body. No sweep comes near it, so the hit test needs no flag. */
const NOWHERE: f32 = f32.POSITIVE_INFINITY;

/** The upper half of each float, as two i16. These keep the floats' order, at any scale. */
export function roughPoint(x: f32, y: f32): u32 {
  return (ordered(x) >>> 16) | (ordered(y) & 0xffff0000);
}

function ordered(value: f32): u32 {
  const bits = reinterpret<i32>(value);
  return bits ^ ((bits >> 31) >>> 1);
}

/** An outline in a pose: turned about its origin by (cos, sin), then moved to (x, y). */
@unmanaged
export class Body {
  get x(): f32 {
    return load<f32>(changetype<usize>(this), X);
  }
  get y(): f32 {
    return load<f32>(changetype<usize>(this), Y);
  }
  get cos(): f32 {
    return load<f32>(changetype<usize>(this), COS);
  }
  get sin(): f32 {
    return load<f32>(changetype<usize>(this), SIN);
  }
  get outline(): Outline {
    return load<Outline>(changetype<usize>(this), OUTLINE);
  }
  get present(): bool {
    return load<f32>(changetype<usize>(this), LEFT) !== NOWHERE;
  }

  /** Whether the square that holds the body, at any angle, meets a box. */
  meets(left: f32, top: f32, right: f32, bottom: f32): bool {
    const lane = changetype<usize>(this);
    return (
      load<f32>(lane, LEFT) <= right &&
      load<f32>(lane, RIGHT) >= left &&
      load<f32>(lane, TOP) <= bottom &&
      load<f32>(lane, BOTTOM) >= top
    );
  }

  place(outline: Outline, x: f32, y: f32, cos: f32 = 1, sin: f32 = 0): void {
    const lane = changetype<usize>(this);
    const reach = outline.reach;
    store<f32>(lane, x - reach, LEFT);
    store<f32>(lane, x + reach, RIGHT);
    store<f32>(lane, y - reach, TOP);
    store<f32>(lane, y + reach, BOTTOM);
    if (ASC_FEATURE_SIMD) {
      store<u32>(lane, roughPoint(x - reach, y - reach), TOP_LEFT);
      store<u32>(lane, roughPoint(x + reach, y + reach), BOTTOM_RIGHT);
    }
    store<f32>(lane, x, X);
    store<f32>(lane, y, Y);
    store<f32>(lane, cos, COS);
    store<f32>(lane, sin, SIN);
    store<usize>(lane, changetype<usize>(outline), OUTLINE);
  }

  remove(): void {
    store<f32>(changetype<usize>(this), NOWHERE, LEFT);
    // The greatest two i16, which no float reaches.
    store<u32>(changetype<usize>(this), 0x7fff7fff, TOP_LEFT);
  }
}

/** A fixed number of places for bodies. */
@unmanaged
export class Bodies {
  count: i32;

  static bytesFor(count: i32): usize {
    return HEADER_BYTES + usize((count + BODY_GROUP - 1) / BODY_GROUP) * GROUP_BYTES;
  }

  /** Makes `count` empty places. */
  reset(count: i32): void {
    this.count = count;
    for (let index = 0; index < count || index % BODY_GROUP; index++) this.at(index).remove();
  }

  at(index: i32): Body {
    const group =
      changetype<usize>(this) + HEADER_BYTES + (usize(index) / BODY_GROUP) * GROUP_BYTES;
    return changetype<Body>(group + (usize(index) % BODY_GROUP) * sizeof<f32>());
  }
}
