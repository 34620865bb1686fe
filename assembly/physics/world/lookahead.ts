// How many ticks a box that moves in a straight line is sure to meet no cell and no edge. The
// answer only saves work: a ball's tick is the same whether it coasts or is swept. So this may be
// rough, provided that it errs on the short side, and the box has a margin for rounding.
//
// A box of half height h, at y and going down at vy, is over the row of height H whose middle is at
// m for the times (m - y) / vy ± (H/2 + h) / vy. In that while it covers the columns between x +
// vx·t ∓ its half width, at the first and the last of those times. Each later row is the same, H /
// vy later and vx·H / vy further across, so the search only adds, and masks a row's bits.

import { Pointer } from "../../core/arrays";
import {
  higher,
  ifBelow,
  LANES,
  lower,
  minus,
  over,
  plus,
  ROUNDER,
  signed,
  size,
  splat,
  times,
  transposed,
} from "./lanes";
import { LOT } from "./list";
import { Plane, WINDOW } from "./plane";
import { CREEP_GRAINS } from "./tolerances";
import { World } from "./world";

/** How far ahead to look. A countdown is a byte. */
export const HORIZON = 250;

/** It starts as a `Ball` does. */
@unmanaged
export class Chord {
  x: f32;
  y: f32;
  vx: f32;
  vy: f32;
  halfX: f32;
  halfY: f32;
  /** How long it lasts, and for how much of that it was found to be clear. */
  ticks: f32;
  clear: f32;
  plane: Plane;
  // For `alarms.ts`.
  place: i32;
  passed: f32;
  gravity: f32;
}
const CHORD_BYTES = i32(offsetof<Chord>());
const CHORDS = memory.data((LOT + 4) * CHORD_BYTES, 16);

export function chordAt(index: i32): Chord {
  return changetype<Chord>(CHORDS + index * CHORD_BYTES);
}

// What `aim` leaves for `search`: a list of f32s for each, of which the whole numbers have had
// `ROUNDER` added.
const LIST_BYTES = (LOT + 4) * 4;
/** The box meets no edge before this, and until the next it stays within one load's columns. */
const TO_EDGE = memory.data(LIST_BYTES, 16);
const IN_VIEW = memory.data(LIST_BYTES, 16);
/**
 * Whole: the first row to search, how many there are, and the first and last columns of the view.
 */
const ROW = memory.data(LIST_BYTES, 16);
const ROWS = memory.data(LIST_BYTES, 16);
const BASE = memory.data(LIST_BYTES, 16);
const LAST = memory.data(LIST_BYTES, 16);
/** When it enters the first row, and how long it takes from each row to the next. */
const ENTERS = memory.data(LIST_BYTES, 16);
const ROW_TIME = memory.data(LIST_BYTES, 16);
/** Whole, in parts: where it covers that row from and to, and how that changes with each row. */
const LOW = memory.data(LIST_BYTES, 16);
const HIGH = memory.data(LIST_BYTES, 16);
const SLOPE = memory.data(LIST_BYTES, 16);
/** It reaches the column that is c from the base at `TO_BASE + c · COLUMN_TIME`. */
const TO_BASE = memory.data(LIST_BYTES, 16);
const COLUMN_TIME = memory.data(LIST_BYTES, 16);

/** A column has this many parts. The box is widened by more than their rounding can add up to. */
const PART_BITS = 12;
const PARTS = f32(1 << PART_BITS);
/** A box that goes this many columns for each row is taken to cover all of each. */
const FLATTEST: f32 = 256;

const PENDING = changetype<Pointer<i32>>(memory.data(LOT * sizeof<i32>(), 4));

/** Sets `clear` in up to a lot of chords. */
export function lookAhead(world: World, count: i32): void {
  if (ASC_FEATURE_SIMD) aim<v128>(world, count);
  else aim<f32>(world, count);
  let pending = 0;
  for (let index = 0; index < count; index++) {
    chordAt(index).clear = load<f32>(index * 4, TO_EDGE);
    PENDING[pending] = index;
    pending += i32(wholeIn(ROWS + index * 4) > 0);
  }
  for (let index = 0; index < pending; index++) inline.always(search(index));
}

/** A long sum with no branch, which is why it is apart from `search`. */
function aim<Lanes>(world: World, count: i32): void {
  const cells = world.cells;
  const zero = splat<Lanes>(0);
  const half = splat<Lanes>(0.5);
  const rounder = splat<Lanes>(ROUNDER);
  const halfWidth = splat<Lanes>(f32(world.width / 2));
  const halfHeight = splat<Lanes>(f32(world.height / 2));
  const cellWidth = splat<Lanes>(f32(cells.cellWidth));
  const cellHeight = splat<Lanes>(f32(cells.cellHeight));
  const perColumn = splat<Lanes>(f32(cells.columnsPerUnit));
  const perRow = splat<Lanes>(f32(cells.rowsPerUnit));
  const firstRow = splat<Lanes>(f32(cells.all.watched.firstRow));
  const lastRow = splat<Lanes>(f32(cells.all.watched.lastRow));
  const lastColumn = splat<Lanes>(f32(cells.columns - 1));
  const creep = splat<Lanes>(f32(CREEP_GRAINS * world.grain));
  let at = 0;
  let a = CHORDS;
  do {
    const b = a + CHORD_BYTES;
    const c = b + CHORD_BYTES;
    const d = c + CHORD_BYTES;
    const x = inline.always(transposed<Lanes>(a, b, c, d, offsetof<Chord>("x")));
    const y = inline.always(transposed<Lanes>(a, b, c, d, offsetof<Chord>("y")));
    const vx = inline.always(transposed<Lanes>(a, b, c, d, offsetof<Chord>("vx")));
    const vy = inline.always(transposed<Lanes>(a, b, c, d, offsetof<Chord>("vy")));
    const halfX = inline.always(transposed<Lanes>(a, b, c, d, offsetof<Chord>("halfX")));
    const halfY = inline.always(transposed<Lanes>(a, b, c, d, offsetof<Chord>("halfY")));
    const ticks = inline.always(transposed<Lanes>(a, b, c, d, offsetof<Chord>("ticks")));
    const isStraight = minus(ticks, splat<Lanes>(f32(HORIZON - 1)));
    const slownessX = over(splat<Lanes>(1), higher(size(vx), creep));
    const slownessY = over(splat<Lanes>(1), higher(size(vy), creep));

    const roomX = minus(halfWidth, halfX);
    const roomY = minus(halfHeight, halfY);
    const pastX = signed(minus(x, halfWidth), vx);
    const pastY = signed(minus(y, halfHeight), vy);
    const toSides = lower(
      times(minus(roomX, pastX), slownessX),
      times(minus(roomY, pastY), slownessY),
    );
    // A path that curves could turn back to an edge that its box is over.
    const room = higher(lower(plus(roomX, pastX), plus(roomY, pastY)), isStraight);
    const toEdge = ifBelow(zero, room, higher(lower(toSides, ticks), zero));
    const endY = plus(y, times(vy, toEdge));
    const top = higher(floored(times(minus(lower(y, endY), halfY), perRow)), firstRow);
    const bottom = lower(floored(times(plus(higher(y, endY), halfY), perRow)), lastRow);
    const row = times(minus(plus(top, bottom), signed(minus(bottom, top), vy)), half);

    const view = minus(times(splat<Lanes>(f32(WINDOW - 2)), cellWidth), plus(halfX, halfX));
    const inView = lower(toEdge, times(view, slownessX));
    const endX = plus(x, times(vx, inView));
    const base = higher(floored(times(minus(lower(x, endX), halfX), perColumn)), zero);
    const last = lower(floored(times(plus(higher(x, endX), halfX), perColumn)), lastColumn);

    const rowTime = times(cellHeight, slownessY);
    const halfStay = plus(times(rowTime, half), times(halfY, slownessY));
    const midway = times(signed(minus(times(plus(row, half), cellHeight), y), vy), slownessY);
    const speed = times(vx, perColumn);
    const slope = times(speed, rowTime);
    const start = minus(times(x, perColumn), base);
    const rows = plus(minus(bottom, top), splat<Lanes>(1));
    const spread = plus(times(size(speed), halfStay), times(halfX, perColumn));
    const flattest = splat<Lanes>(FLATTEST);
    const middle = ifBelow(
      spread,
      flattest,
      times(plus(start, times(speed, midway)), splat<Lanes>(PARTS)),
    );
    const reach = plus(times(lower(spread, flattest), splat<Lanes>(PARTS)), rows);
    const columnTime = signed(times(cellWidth, slownessX), vx);
    const before = times(plus(times(cellWidth, half), halfX), slownessX);

    store<Lanes>(at, toEdge, TO_EDGE);
    store<Lanes>(at, inView, IN_VIEW);
    store<Lanes>(at, plus(row, rounder), ROW);
    store<Lanes>(at, plus(higher(rows, zero), rounder), ROWS);
    store<Lanes>(at, plus(base, rounder), BASE);
    store<Lanes>(at, plus(minus(last, base), rounder), LAST);
    store<Lanes>(at, minus(midway, halfStay), ENTERS);
    store<Lanes>(at, rowTime, ROW_TIME);
    store<Lanes>(at, plus(minus(middle, reach), rounder), LOW);
    store<Lanes>(at, plus(plus(middle, reach), rounder), HIGH);
    store<Lanes>(
      at,
      plus(ifBelow(spread, flattest, times(slope, splat<Lanes>(PARTS))), rounder),
      SLOPE,
    );
    store<Lanes>(at, minus(times(minus(half, start), columnTime), before), TO_BASE);
    store<Lanes>(at, columnTime, COLUMN_TIME);
    at += LANES * 4;
    a += LANES * CHORD_BYTES;
  } while (at < count * 4);
}

/** A quick `floor`. A whole number may give the one below it. */
function floored<Lanes>(value: Lanes): Lanes {
  const rounder = splat<Lanes>(ROUNDER);
  return minus(plus(minus(value, splat<Lanes>(0.5)), rounder), rounder);
}

/** The whole number, of either sign, whose sum with `ROUNDER` is stored here. */
function wholeIn(address: usize): i32 {
  return load<i32>(address) - reinterpret<i32>(ROUNDER);
}

/** Cuts a chord's clear time short where its box first reaches a cell. */
function search(pending: i32): void {
  const index = PENDING[pending];
  const at = usize(index) * 4;
  const chord = chordAt(index);
  const plane = chord.plane;
  const base = wholeIn(at + BASE);
  const last = wholeIn(at + LAST);
  const slope = wholeIn(at + SLOPE);
  const rowTime = load<f32>(at, ROW_TIME);
  const step = plane.rowBytes * directionOf(chord.vy);
  let row = plane.rowAt(wholeIn(at + ROW)) + (base >> 3);
  let time = load<f32>(at, IN_VIEW);
  let enters = load<f32>(at, ENTERS);
  let low = wholeIn(at + LOW);
  let high = wholeIn(at + HIGH);
  for (let left = wholeIn(at + ROWS); left > 0 && enters < time; left--) {
    const covered =
      (u64(2) << u64(min(high >> PART_BITS, last))) - (u64(1) << u64(max(low >> PART_BITS, 0)));
    const bits = (load<u64>(row) >> u64(base & 7)) & covered;
    if (bits) {
      const column = select(i32(ctz(bits)), 63 - i32(clz(bits)), directionOf(chord.vx) > 0);
      const reached = load<f32>(at, TO_BASE) + f32(column) * load<f32>(at, COLUMN_TIME);
      time = earlier(time, later(reached, enters));
    }
    enters += rowTime;
    row += step;
    low += slope;
    high += slope;
  }
  chord.clear = later(time, 0);
}

/** 1 or -1, by the sign bit. */
function directionOf(value: f32): i32 {
  return (reinterpret<i32>(value) >> 31) | 1;
}

/** Like `least` and `most`, these take no branch. */
function earlier(one: f32, other: f32): f32 {
  if (!ASC_FEATURE_SIMD) return lower(one, other);
  return f32x4.extract_lane(lower(f32x4.splat(one), f32x4.splat(other)), 0);
}

function later(one: f32, other: f32): f32 {
  if (!ASC_FEATURE_SIMD) return higher(one, other);
  return f32x4.extract_lane(higher(f32x4.splat(one), f32x4.splat(other)), 0);
}
