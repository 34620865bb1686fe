// The cells' outline. An edge lies wherever two neighbouring bits differ, so whole words are
// compared at once, and work is done only at the corners. Along a row, the corners pair off as the
// ends of level lines, and down a column as the ends of upright ones. Nothing branches on what
// kind of corner it has, as the processor would guess wrong half the time.

import { Pointer } from "../../core/arrays";
import { listBits, OVERRUN } from "./bits";
import { Cells } from "./cells";
import { List } from "./list";
import { NO_COLUMN, Plane } from "./plane";

const MOST_COLUMNS = 4096;
const WORD_BYTES = i32(sizeof<u64>());
const LINE_BYTES = i32(4 * sizeof<f32>());

/** A boundary between two columns. It is laid out as the line now running down it, less its end. */
@unmanaged
class Upright {
  x1: f32;
  y1: f32;
  x2: f32;
  /** `LINE_BYTES` while a line is running, and otherwise 0. */
  bytes: i32;
}
const UPRIGHTS = memory.data((MOST_COLUMNS + 1) * LINE_BYTES, 16);

/** The columns of one row's corners. */
const CORNERS = memory.data((MOST_COLUMNS + 1 + OVERRUN) * sizeof<i32>(), 4);

/** Fills `lines` with x1, y1, x2, y2 for each segment. Returns false if memory is full. */
export function traceContour(cells: Cells, lines: List): bool {
  lines.count = 0;
  const walls = cells.all.walls;
  if (!walls) return traceJoined(cells, cells.all.live, lines);
  return traceJoined(cells, walls, lines) && traceInset(cells, cells.all.bricks, lines);
}

function traceJoined(cells: Cells, plane: Plane, lines: List): bool {
  for (let column = 0; column <= cells.columns; column++) {
    const upright = uprightAt(column);
    upright.x1 = upright.x2 = f32(column * cells.cellWidth);
    upright.bytes = 0;
  }
  for (let row = plane.firstRow; row <= plane.lastRow + 1; row++) {
    const corners = listCorners(plane, row);
    if (!lines.reserve(lines.count + 2 * corners)) return false;
    joinCorners(corners, f32(row * cells.cellHeight), lines);
  }
  return true;
}

/** Finds the corners along the top of `row`, and returns their number. */
function listCorners(plane: Plane, row: i32): i32 {
  const rowBytes = plane.rowBytes;
  const below = plane.rowAt(row);
  const above = below - rowBytes;
  let end = CORNERS;
  let carry: u64 = 0;
  for (let byte = 0; byte < rowBytes; byte += WORD_BYTES) {
    const level = load<u64>(above + byte) ^ load<u64>(below + byte);
    end = inline.always(listBits(level ^ ((level << 1) | carry), 8 * byte, end));
    carry = level >> 63;
  }
  return i32((end - CORNERS) / sizeof<i32>());
}

/** Adds the level lines between a row's corners, and the upright ones that end at them. */
function joinCorners(count: i32, y: f32, lines: List): void {
  const first = lines.at(lines.count);
  let next = first;
  for (let at = CORNERS, end = at + count * sizeof<i32>(); at < end; at += 2 * sizeof<i32>()) {
    const left = uprightAt(load<i32>(at));
    const right = uprightAt(load<i32>(at, sizeof<i32>()));
    // An upright line is written whether or not it ends here. If not, the next goes over it.
    if (ASC_FEATURE_SIMD) {
      const one = f32x4.replace_lane(v128.load(changetype<usize>(left)), 3, y);
      const other = f32x4.replace_lane(v128.load(changetype<usize>(right)), 3, y);
      v128.store(next, v128.shuffle<f64>(one, other, 1, 3));
      v128.store(next, one, LINE_BYTES);
      next += turn(left, y);
      v128.store(next, other, LINE_BYTES);
    } else {
      writeLine(next, left.x1, y, right.x1, y);
      writeLine(next + LINE_BYTES, left.x1, left.y1, left.x1, y);
      next += turn(left, y);
      writeLine(next + LINE_BYTES, right.x1, right.y1, right.x1, y);
    }
    next += turn(right, y) + LINE_BYTES;
  }
  lines.count += i32(next - first) / LINE_BYTES;
}

/** Starts an upright line, or ends the one that is running. Returns the bytes of what it ends. */
function turn(upright: Upright, y: f32): i32 {
  const bytes = upright.bytes;
  upright.bytes = bytes ^ LINE_BYTES;
  upright.y1 = y;
  return bytes;
}

function uprightAt(column: i32): Upright {
  return changetype<Upright>(UPRIGHTS + column * LINE_BYTES);
}

/** Inset rows never join, so each run of cells is a rectangle. */
function traceInset(cells: Cells, plane: Plane, lines: List): bool {
  const last = cells.columns - 1;
  for (let row = plane.firstRow; row <= plane.lastRow; row++) {
    if (!lines.reserve(lines.count + 2 * (cells.columns + 1))) return false;
    const top = f32(row * cells.cellHeight + plane.rim);
    const bottom = f32((row + 1) * cells.cellHeight - plane.rim);
    for (let at = plane.find(row, 0, last); at !== NO_COLUMN; at = plane.find(row, at, last)) {
      const left = f32(at * cells.cellWidth);
      at = plane.runEnd(row, at);
      const right = f32(at * cells.cellWidth);
      addLine(lines, left, top, right, top);
      addLine(lines, right, top, right, bottom);
      addLine(lines, left, bottom, right, bottom);
      addLine(lines, left, top, left, bottom);
    }
  }
  return true;
}

function addLine(lines: List, x1: f32, y1: f32, x2: f32, y2: f32): void {
  writeLine(lines.at(lines.count++), x1, y1, x2, y2);
}

function writeLine(at: usize, x1: f32, y1: f32, x2: f32, y2: f32): void {
  const line = changetype<Pointer<f32>>(at);
  line[0] = x1;
  line[1] = y1;
  line[2] = x2;
  line[3] = y2;
}
