// The geometry of a grid. Each axis is cut into strips, finer than its cells wherever a cell has
// an inset, so that every crossing of two strips is wholly solid or wholly clear. A ball then needs
// no test against a brick's core: it only ever steps from one strip to the next.

import { aligned, allocate, checkBlock, partOf } from "../../core/blocks";
import { CellPart, Edge } from "../../core/contract";

/** A part that no cell has, because a cell is one byte. */
const NOTHING = 0x100;
/** Marks the strip beyond each edge. */
export const BEYOND = 0x200;
export const OPEN = 0x400;

@unmanaged
export class Strip {
  from: f32;
  to: f32;
  /** Its column or row. */
  index: i32;
  /** The `CellPart`s that a cell needs to be solid here. */
  needs: i32;

  holds(position: f32): bool {
    return position >= this.from && position <= this.to;
  }

  /** The edge that a ball is heading for. Chosen by address, since a branch would be a guess. */
  ahead(backwards: bool): f32 {
    return load<f32>(changetype<usize>(this) + usize(!backwards) * sizeof<f32>());
  }
}

const STRIP_BYTES = i32(offsetof<Strip>());

/** Strips 1 to `count`, with one more beyond each end. */
@unmanaged
export class Axis {
  count: i32;
  length: f32;
  /** `position * scale + bias` is near the strip of that position. */
  scale: f32;
  bias: f32;

  static bytesFor(mostStrips: i32): usize {
    return aligned(offsetof<Axis>() + (mostStrips + 2) * STRIP_BYTES);
  }

  strip(at: i32): Strip {
    assert(u32(at) <= u32(this.count + 1), "no such strip");
    return partOf<Strip, Axis>(this, offsetof<Axis>() + at * STRIP_BYTES);
  }

  begin(open: bool): void {
    this.strip(0).index = -1;
    this.strip(0).needs = NOTHING | BEYOND | (open ? OPEN : 0);
  }

  /** Adds a strip that ends at `to`, unless it would have no width. */
  add(to: f32, index: i32, needs: i32): void {
    if (to <= this.length) return;
    const strip = this.strip(++this.count);
    strip.from = this.length;
    strip.to = this.length = to;
    strip.index = index;
    strip.needs = needs;
  }

  end(index: i32, open: bool): void {
    const beyond = this.strip(this.count + 1);
    beyond.index = index;
    beyond.needs = NOTHING | BEYOND | (open ? OPEN : 0);
  }

  /** The strip that holds `position`. On a boundary, the one that `speed` leads into. */
  locate(position: f32, speed: f32): i32 {
    let at = max(1, min(i32(position * this.scale + this.bias), this.count));
    // The guess is often one out. Mending that without a branch leaves the loops nothing to do.
    const guess = this.strip(at);
    at +=
      (i32(position > guess.to) & i32(at < this.count)) -
      (i32(position <= guess.from) & i32(at > 1));
    while (position <= this.strip(at).from && at > 1) at--;
    while (position > this.strip(at).to && at < this.count) at++;
    return at + i32(position === this.strip(at).to && speed >= 0 && at < this.count);
  }
}

/** It never changes, so games share one and keep only their cells: a byte of `CellPart`s each. */
@unmanaged
export class Grid {
  columns: i32;
  rows: i32;
  /** Strips across, and strips down. */
  lanes!: Axis;
  bands!: Axis;
}

/**
 * Makes a grid in one block. Returns 0 if there is no memory for it.
 * @param sideWidth The width of the first and the last column.
 * @param rim How far a core is inset at top and bottom, and `inset` how far beside a side wall.
 * @param apron The depth of clear space below the last row.
 * @param open The `Edge`s through which a ball leaves. The others reflect.
 */
export function createGrid(
  columns: i32,
  rows: i32,
  cellWidth: f32,
  cellHeight: f32,
  sideWidth: f32,
  rim: f32,
  inset: f32,
  apron: f32,
  open: i32,
): Grid {
  const lanesAt = aligned(offsetof<Grid>());
  const bandsAt = lanesAt + Axis.bytesFor(columns + 2);
  const grid = changetype<Grid>(allocate(bandsAt + Axis.bytesFor(rows * 3 + 1)));
  if (!changetype<usize>(grid)) return grid;

  const lanes = partOf<Axis, Grid>(grid, lanesAt);
  lanes.begin((open & Edge.left) !== 0);
  for (let column = 0; column < columns; column++) {
    const left = lanes.length;
    const right = left + (column === 0 || column === columns - 1 ? sideWidth : cellWidth);
    if (column === 1) lanes.add(left + inset, column, CellPart.core | CellPart.side);
    lanes.add(column === columns - 2 ? right - inset : right, column, CellPart.core);
    lanes.add(right, column, CellPart.core | CellPart.side);
  }
  lanes.end(columns, (open & Edge.right) !== 0);
  lanes.scale = 1 / cellWidth;
  lanes.bias = 2 - sideWidth / cellWidth + f32(inset > 0);

  const bands = partOf<Axis, Grid>(grid, bandsAt);
  bands.begin((open & Edge.top) !== 0);
  for (let row = 0; row < rows; row++) {
    const bottom = f32(row + 1) * cellHeight;
    bands.add(bands.length + rim, row, CellPart.rims);
    bands.add(bottom - rim, row, 0);
    bands.add(bottom, row, CellPart.rims);
  }
  bands.add(bands.length + apron, rows, NOTHING);
  bands.end(rows + i32(apron > 0), (open & Edge.bottom) !== 0);
  bands.scale = f32(rim > 0 ? 3 : 1) / cellHeight;
  bands.bias = 1;

  grid.columns = columns;
  grid.rows = rows;
  grid.lanes = lanes;
  grid.bands = bands;
  checkBlock(changetype<usize>(grid));
  return grid;
}
