import { aligned } from "../../core/blocks";
import { Cost, spend } from "./effort";
import { Parts, partBytes } from "./parts";

/** One load reads this many columns, wherever in a byte the first of them lies. */
export const WINDOW = 56;
export const NO_COLUMN = -1;

/**
 * A bit for each cell, row by row. Two clear rows lie above and below, and a clear bit ends each
 * row, so a cell's neighbours can always be read.
 */
@unmanaged
export class Plane {
  bits: usize;
  rowBytes: i32;
  /** How far its cells are inset at top and bottom. */
  rim: f64;
  /** No bit is set outside these rows. */
  firstRow: i32;
  lastRow: i32;

  static bytesFor(columns: i32, rows: i32): usize {
    return partBytes<Plane>() + aligned(rowBytesFor(columns) * (rows + 4));
  }

  static create(parts: Parts, columns: i32, rows: i32, rim: f64): Plane {
    const plane = parts.take<Plane>();
    plane.rowBytes = rowBytesFor(columns);
    plane.bits = parts.bytes(plane.rowBytes * (rows + 4)) + 2 * plane.rowBytes;
    plane.rim = rim;
    plane.firstRow = rows;
    plane.lastRow = -1;
    return plane;
  }

  get isEmpty(): bool {
    return this.firstRow > this.lastRow;
  }

  /** Clears every bit. */
  empty(): void {
    if (this.isEmpty) return;
    memory.fill(this.rowAt(this.firstRow), 0, (this.lastRow - this.firstRow + 1) * this.rowBytes);
    this.firstRow = i32.MAX_VALUE >> 1;
    this.lastRow = -1;
  }

  copy(other: Plane): void {
    this.empty();
    if (other.isEmpty) return;
    const first = other.firstRow;
    memory.copy(this.rowAt(first), other.rowAt(first), (other.lastRow - first + 1) * this.rowBytes);
    this.firstRow = first;
    this.lastRow = other.lastRow;
  }

  rowAt(row: i32): usize {
    return this.bits + row * this.rowBytes;
  }

  has(column: i32, row: i32): bool {
    return ((load<u8>(this.rowAt(row) + (column >> 3)) >> u8(column & 7)) & 1) !== 0;
  }

  /** The bits from `first` to `last`, which must fit in a window. Bit 0 is `first`. */
  window(row: i32, first: i32, last: i32): u64 {
    const bits = load<u64>(this.rowAt(row) + (first >> 3)) >> u64(first & 7);
    return bits & ((u64(2) << u64(last - first)) - 1);
  }

  /** The first set column from `first` to `last`, or `NO_COLUMN`. */
  find(row: i32, first: i32, last: i32): i32 {
    spend(Cost.test);
    for (let from = first; from <= last; from += WINDOW) {
      spend(Cost.glance);
      const bits = this.window(row, from, min(from + WINDOW - 1, last));
      if (bits) return from + i32(ctz(bits));
    }
    return NO_COLUMN;
  }

  /** One past the end of the run of set bits that `first` lies in. */
  runEnd(row: i32, first: i32): i32 {
    let end = first;
    while (true) {
      const run = i32(ctz(~this.window(row, end, end + WINDOW - 1)));
      end += run;
      if (run < WINDOW) return end;
    }
  }

  /** The columns must fit in a window, here and in `clear`. */
  @inline
  set(row: i32, first: i32, last: i32): void {
    const at = this.rowAt(row) + (first >> 3);
    store<u64>(at, load<u64>(at) | spanBits(first, last));
    this.firstRow = min(this.firstRow, row);
    this.lastRow = max(this.lastRow, row);
  }

  @inline
  clear(row: i32, first: i32, last: i32): void {
    const at = this.rowAt(row) + (first >> 3);
    store<u64>(at, load<u64>(at) & ~spanBits(first, last));
    if (row === this.firstRow || row === this.lastRow) this.trim();
  }

  private trim(): void {
    while (this.firstRow <= this.lastRow && this.isClear(this.firstRow)) this.firstRow++;
    while (this.firstRow <= this.lastRow && this.isClear(this.lastRow)) this.lastRow--;
  }

  private isClear(row: i32): bool {
    for (let at = this.rowAt(row), end = at + this.rowBytes; at < end; at += sizeof<u64>()) {
      if (load<u64>(at)) return false;
    }
    return true;
  }
}

function rowBytesFor(columns: i32): i32 {
  return ((columns >> 6) + 1) * i32(sizeof<u64>());
}

/** Up to a window of columns, as bits of the word that starts at the byte of `first`. */
function spanBits(first: i32, last: i32): u64 {
  return ((u64(2) << u64(last - first)) - 1) << u64(first & 7);
}
