// What the core hands to its host: the events of the last tick and the last frame drawn. These
// lists are scratch shared by all games, not state, so the host copies them out at once.

import { allocate } from "./blocks";
import { EVENT_SIZE, FIGURE_SIZE, LINE_SIZE, LIST_HEADER_BYTES } from "./contract";
import { Outline } from "./outline";

/** Its fields are those of `ListField`. */
@unmanaged
export class FloatList {
  length: i32;
  capacity: i32;

  static of(capacity: i32): FloatList {
    const list = changetype<FloatList>(allocate(LIST_HEADER_BYTES + capacity * sizeof<f32>()));
    list.capacity = capacity;
    return list;
  }

  /** Capacities are whole records, so a full list drops whole records. */
  push(value: f32): void {
    if (this.length === this.capacity) return;
    store<f32>(changetype<usize>(this) + this.length++ * sizeof<f32>(), value, LIST_HEADER_BYTES);
  }
}

/** Shows the host some of a game's own bytes, without a copy. Its fields are those of `ViewField`. */
@unmanaged
export class ByteView {
  length: i32;
  address: usize;

  static create(): ByteView {
    return changetype<ByteView>(allocate(offsetof<ByteView>()));
  }

  show(bytes: StaticArray<u8>, count: i32): void {
    this.length = count;
    this.address = changetype<usize>(bytes);
  }
}

export const events = FloatList.of(128 * EVENT_SIZE);
export const figures = FloatList.of(128 * FIGURE_SIZE);
/** Four girders and a machine, worn to a chequerboard, come to 1,696 lines. */
export const lines = FloatList.of(2048 * LINE_SIZE);
export const gauges = FloatList.of(32);
export const cells = ByteView.create();
export const hits = ByteView.create();
/** Records of `BallField`. */
export const dots = ByteView.create();
export const bookmark = ByteView.create();

export function emit(type: i32, x: f32, y: f32, value: i32 = 0): void {
  events.push(f32(type));
  events.push(x);
  events.push(y);
  events.push(f32(value));
}

export function drawOutline(
  id: i32,
  outline: Outline,
  x: f32,
  y: f32,
  cos: f32 = 1,
  sin: f32 = 0,
  bright: bool = false,
): void {
  figures.push(f32(id));
  figures.push(f32(outline.id));
  figures.push(x);
  figures.push(y);
  figures.push(cos);
  figures.push(sin);
  figures.push(bright ? 1 : 0);
}

export function drawLine(group: i32, x1: f32, y1: f32, x2: f32, y2: f32): void {
  lines.push(f32(group));
  lines.push(x1);
  lines.push(y1);
  lines.push(x2);
  lines.push(y2);
}
