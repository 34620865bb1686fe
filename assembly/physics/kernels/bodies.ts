import { Outline } from "../../core/outline";

/** Bodies lie in groups of sixteen, field by field, so that one load reads four of a field. */
export const BODY_GROUP = 16;
const FIELD_BYTES: usize = BODY_GROUP * sizeof<f32>();
/** The corners of the square that holds the body at any angle, each a `roughPoint`. */
export const TOP_LEFT: usize = 0;
export const BOTTOM_RIGHT: usize = FIELD_BYTES;
const X: usize = FIELD_BYTES * 2;
const Y: usize = FIELD_BYTES * 3;
const COS: usize = FIELD_BYTES * 4;
const SIN: usize = FIELD_BYTES * 5;
const OUTLINE: usize = FIELD_BYTES * 6;
export const GROUP_BYTES: usize = FIELD_BYTES * 7;

const HEADER_BYTES: usize = 16;

/** The top left of an absent body. No float is so great, so the hit test needs no flag. */
const NOWHERE: u32 = 0x7fff7fff;

/** The upper half of a float, as an i16. It keeps the floats' order, at any scale. */
export function rough(value: f32): i32 {
  const bits = reinterpret<i32>(value);
  return (bits >> 16) ^ ((bits >> 31) >>> 17);
}

/** Two of them in one word, so that one comparison covers both axes. */
function roughPoint(x: f32, y: f32): u32 {
  return (rough(x) & 0xffff) | (rough(y) << 16);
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
    return load<u32>(changetype<usize>(this), TOP_LEFT) !== NOWHERE;
  }

  /** Whether its square meets a box whose edges are `rough`. */
  meets(left: i32, top: i32, right: i32, bottom: i32): bool {
    const lane = changetype<usize>(this);
    return (
      i32(load<i16>(lane, TOP_LEFT)) <= right &&
      i32(load<i16>(lane, BOTTOM_RIGHT)) >= left &&
      i32(load<i16>(lane, TOP_LEFT + 2)) <= bottom &&
      i32(load<i16>(lane, BOTTOM_RIGHT + 2)) >= top
    );
  }

  place(outline: Outline, x: f32, y: f32, cos: f32 = 1, sin: f32 = 0): void {
    const lane = changetype<usize>(this);
    const reach = outline.reach;
    store<u32>(lane, roughPoint(x - reach, y - reach), TOP_LEFT);
    store<u32>(lane, roughPoint(x + reach, y + reach), BOTTOM_RIGHT);
    store<f32>(lane, x, X);
    store<f32>(lane, y, Y);
    store<f32>(lane, cos, COS);
    store<f32>(lane, sin, SIN);
    store<usize>(lane, changetype<usize>(outline), OUTLINE);
  }

  remove(): void {
    store<u32>(changetype<usize>(this), NOWHERE, TOP_LEFT);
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

  /** For a lone body, which needs no `reset`. */
  get first(): Body {
    return changetype<Body>(changetype<usize>(this) + HEADER_BYTES);
  }

  at(index: i32): Body {
    assert(index >= 0 && Bodies.bytesFor(index + 1) <= Bodies.bytesFor(this.count), "no such body");
    const group =
      changetype<usize>(this) + HEADER_BYTES + (usize(index) / BODY_GROUP) * GROUP_BYTES;
    return changetype<Body>(group + (usize(index) % BODY_GROUP) * sizeof<f32>());
  }
}
