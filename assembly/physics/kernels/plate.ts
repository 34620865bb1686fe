import { BRUSH_CENTRE, RUN_SIZE, RunField } from "../../core/contract";

const HEADER_BYTES: usize = 8;

/** A list of runs, as `Plate.scan` writes it. */
@unmanaged
export class Runs {
  field(run: i32, field: RunField): i32 {
    return load<i32>(changetype<usize>(this) + usize(run * RUN_SIZE + field) * sizeof<i32>());
  }
}

/**
 * Cells that wear away. A row is one word with column 0 in its lowest bit, so a chip or a grind
 * costs one mask a row, and a run is found by counting zeros. Anything off the plate is empty.
 */
@unmanaged
export class Plate {
  columns: i32;
  rows: i32;

  static bytesFor(rows: i32): usize {
    return HEADER_BYTES + usize(rows) * sizeof<u64>();
  }

  /** The most runs that `scan` can write. */
  static mostRuns(columns: i32, rows: i32): i32 {
    return ((columns + 1) >> 1) * rows;
  }

  row(row: i32): u64 {
    assert(u32(row) < u32(this.rows), "no such row");
    return load<u64>(changetype<usize>(this) + usize(row) * sizeof<u64>(), HEADER_BYTES);
  }

  private setRow(row: i32, cells: u64): void {
    assert(u32(row) < u32(this.rows), "no such row");
    assert((cells & ~span(0, this.columns - 1)) === 0, "a cell lies off the plate");
    store<u64>(changetype<usize>(this) + usize(row) * sizeof<u64>(), cells, HEADER_BYTES);
  }

  /** Makes every cell solid. */
  fill(columns: i32, rows: i32): void {
    this.columns = columns;
    this.rows = rows;
    for (let row = 0; row < rows; row++) this.setRow(row, span(0, columns - 1));
  }

  solid(column: i32, row: i32): bool {
    return ((this.row(row) >> u64(column)) & 1) !== 0;
  }

  /** The first solid cell of a column from `top` down to `bottom`, or -1. */
  probeDown(column: i32, top: i32, bottom: i32): i32 {
    if (u32(column) >= u32(this.columns)) return -1;
    for (let row = max(top, 0), last = min(bottom, this.rows - 1); row <= last; row++) {
      if (this.solid(column, row)) return row;
    }
    return -1;
  }

  /** The first solid cell of a column from `bottom` up to `top`, or -1. */
  probeUp(column: i32, top: i32, bottom: i32): i32 {
    if (u32(column) >= u32(this.columns)) return -1;
    for (let row = min(bottom, this.rows - 1), last = max(top, 0); row >= last; row--) {
      if (this.solid(column, row)) return row;
    }
    return -1;
  }

  /** Clears the cells under a brush centred on a cell of the plate. */
  chip(column: i32, row: i32, brush: u64): void {
    const left = u64(max(column - BRUSH_CENTRE, 0));
    const overhang = u64(max(BRUSH_CENTRE - column, 0));
    const top = row - BRUSH_CENTRE;
    const first = max(top + (i32(ctz(brush)) >> 3), 0);
    const last = min(top + 7 - (i32(clz(brush)) >> 3), this.rows - 1);
    for (let at = first; at <= last; at++) {
      const bristles = (brush >> u64((at - top) * 8)) & 0xff;
      this.setRow(at, this.row(at) & ~((bristles >> overhang) << left));
    }
  }

  /** Clears a rectangle, edges included. Returns whether any cell was there. */
  grind(left: i32, top: i32, right: i32, bottom: i32): bool {
    const first = max(left, 0);
    const last = min(right, this.columns - 1);
    if (first > last) return false;
    const mask = span(first, last);
    let met: u64 = 0;
    for (let row = max(top, 0), end = min(bottom, this.rows - 1); row <= end; row++) {
      met |= this.row(row);
      this.setRow(row, this.row(row) & ~mask);
    }
    return (met & mask) !== 0;
  }

  /** Writes each unbroken run of solid cells, in reading order. Returns how many. */
  scan(runs: Runs): i32 {
    let at = changetype<usize>(runs);
    for (let row = 0, rows = this.rows; row < rows; row++) {
      const cells = this.row(row);
      let starts = cells & ~(cells << 1);
      let lasts = cells & ~(cells >> 1);
      for (; starts; starts &= starts - 1, lasts &= lasts - 1) {
        store<i32>(at, row, RunField.row * sizeof<i32>());
        store<i32>(at, i32(ctz(starts)), RunField.start * sizeof<i32>());
        store<i32>(at, i32(ctz(lasts)) + 1, RunField.end * sizeof<i32>());
        at += RUN_SIZE * sizeof<i32>();
      }
    }
    return i32((at - changetype<usize>(runs)) / (RUN_SIZE * sizeof<i32>()));
  }
}

/** Bits `first` to `last`, inclusive. */
function span(first: i32, last: i32): u64 {
  assert(first >= 0 && first <= last && last < 64, "a span must lie within one word");
  return (u64.MAX_VALUE >> u64(63 - last + first)) << u64(first);
}
