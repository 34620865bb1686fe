import { MOST_TOUCHES, Stop, TouchKind } from "./contract";
import { anyLaterEdition } from "./edition";
import { List } from "./list";
import { lengthOf } from "./maths";
import { Parts, partBytes } from "./parts";

/** A record of `TouchField`. */
@unmanaged
export class Touch {
  kind: f32;
  one: f32;
  other: f32;
  x: f32;
  y: f32;
  normalX: f32;
  normalY: f32;

  @inline
  set(kind: TouchKind, one: i32, other: i32, x: f64, y: f64, normalX: f64, normalY: f64): void {
    this.kind = f32(kind);
    this.one = f32(one);
    this.other = f32(other);
    this.x = f32(x);
    this.y = f32(y);
    this.normalX = f32(normalX) + 0;
    this.normalY = f32(normalY) + 0;
  }

  /** For so few bytes, `memory.copy` costs several times as much. */
  @inline
  copy(other: Touch): void {
    const to = changetype<usize>(this);
    const from = changetype<usize>(other);
    store<u64>(to, load<u64>(from));
    store<u64>(to, load<u64>(from, 8), 8);
    store<u64>(to, load<u64>(from, 16), 16);
    this.normalY = other.normalY;
  }
}
export const TOUCH_BYTES = i32(offsetof<Touch>());

/** Takes the touches for which a list has no room. */
const OVERFLOW = changetype<Touch>(memory.data(TOUCH_BYTES, 8));

/** Touches, in a list that grows as they come. */
@unmanaged
export class TouchList {
  records: List;
  /** For each, an i32: its tick, and the damage that it did. `stamp` brings them up to date. */
  ticks: List;
  damages: List;
  /** Why a touch was left out, if one was. */
  stop: Stop;

  static bytes(): usize {
    return partBytes<TouchList>() + 3 * partBytes<List>();
  }

  static create(parts: Parts): TouchList {
    const touches = parts.take<TouchList>();
    touches.records = parts.list(TOUCH_BYTES);
    touches.ticks = parts.list(sizeof<i32>());
    touches.damages = parts.list(sizeof<i32>());
    return touches;
  }

  get count(): i32 {
    return this.records.count;
  }

  at(index: i32): Touch {
    return changetype<Touch>(this.records.items + usize(index) * TOUCH_BYTES);
  }

  clear(): void {
    this.records.count = this.ticks.count = this.damages.count = 0;
    this.stop = Stop.none;
  }

  /** Makes room for this many touches in all. If it cannot, it sets `stop`. */
  reserve(total: i32): bool {
    if (total > MOST_TOUCHES) this.stop = Stop.touches;
    else if (!this.records.reserve(total)) this.stop = Stop.memory;
    return this.stop === Stop.none;
  }

  /** Whether this many more fit, with no need to grow. */
  hasRoomFor(more: i32): bool {
    return this.count + more <= min(this.records.capacity, MOST_TOUCHES);
  }

  /** Adds a touch, for the caller to fill. */
  @inline
  push(): Touch {
    const records = this.records;
    const count = records.count;
    if (count >= min(records.capacity, MOST_TOUCHES) && !this.reserve(count + 1)) return OVERFLOW;
    records.count = count + 1;
    return this.at(count);
  }

  note(kind: TouchKind, one: i32, other: i32, x: f64, y: f64, normalX: f64, normalY: f64): void {
    this.push().set(kind, one, other, x, y, normalX, normalY);
  }

  /**
   * Notes a touch that has no surface to take a normal from. That is along (dx, dy), or else up.
   */
  noteInside(kind: TouchKind, one: i32, other: i32, x: f64, y: f64, dx: f64, dy: f64): void {
    const length = lengthOf(dx, dy);
    if (length > 0) this.note(kind, one, other, x, y, dx / length, dy / length);
    else this.note(kind, one, other, x, y, 0, -1);
  }

  /** Adds copies of some of another list's touches. */
  append(other: TouchList, first: i32, count: i32): void {
    if (count === 0 || !this.reserve(this.count + count)) return;
    if (count === 1) this.at(this.count).copy(other.at(first));
    else memory.copy(this.records.at(this.count), other.records.at(first), count * TOUCH_BYTES);
    this.records.count += count;
  }

  /** Says what damage the last touch did. */
  noteDamage(points: i32): void {
    if (anyLaterEdition && points > 0 && this.extend(this.damages, 0))
      this.damages.setInt(this.count - 1, points);
  }

  /** Gives a tick to each touch that has none yet. */
  stamp(tick: i32): void {
    if (this.ticks.count === this.count) return;
    this.extend(this.ticks, tick);
    this.extend(this.damages, 0);
  }

  /** Makes a list as long as `records`. */
  private extend(list: List, value: i32): bool {
    const count = this.count;
    if (!list.reserve(count)) this.stop = Stop.memory;
    if (this.stop !== Stop.none) return false;
    // It runs over the end, as lists allow.
    const pair = u64(value) * 0x100000001;
    for (let at = list.at(list.count), end = list.at(count); at < end; at += 32) {
      store<u64>(at, pair);
      store<u64>(at, pair, 8);
      store<u64>(at, pair, 16);
      store<u64>(at, pair, 24);
    }
    list.count = count;
    return true;
  }
}
