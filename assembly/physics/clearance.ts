// How far a ball can go before it needs sweeping. For each cell and each of the four diagonal ways,
// this keeps the far corner of a box of empty cells. It is only a short cut: results are the same
// with any box, however small.

import { allocate } from "../blocks";
import { Grid } from "./grid";

/** A box this many cells long is worth no more searching. */
const FURTHEST_CELLS = 24;

@unmanaged
export class Corner {
  x: f32;
  y: f32;
}

const WAYS = 4;
/** All ones is a NaN, which marks a corner that is not worked out yet. */
const UNKNOWN: u8 = 0xff;

export function createClearance(grid: Grid): usize {
  const clearance = allocate(bytesFor(grid));
  forgetClearance(grid, clearance);
  return clearance;
}

/** Call this when a cell is filled. Emptying one leaves every box true. */
export function forgetClearance(grid: Grid, clearance: usize): void {
  memory.fill(clearance, UNKNOWN, bytesFor(grid));
}

/** The corner ahead of a ball in an empty cell. Steps are -1 or 1. */
export function cornerAhead(
  grid: Grid,
  cells: usize,
  clearance: usize,
  lane: i32,
  band: i32,
  stepX: i32,
  stepY: i32,
): Corner {
  const cell = grid.bands.strip(band).index * grid.columns + grid.lanes.strip(lane).index;
  const way = (stepX & 2) + ((stepY & 2) >> 1);
  const corner = changetype<Corner>(clearance + (cell * WAYS + way) * offsetof<Corner>());
  if (isNaN(corner.x)) findCorner(grid, cells, lane, band, stepX, stepY, corner);
  return corner;
}

/** Of the boxes that start in this cell, takes the one that a diagonal ball stays in longest. */
function findCorner(
  grid: Grid,
  cells: usize,
  lane: i32,
  band: i32,
  stepX: i32,
  stepY: i32,
  corner: Corner,
): void {
  const lanes = grid.lanes;
  const bands = grid.bands;
  const fromX = stepX < 0 ? lanes.strip(lane).to : lanes.strip(lane).from;
  const fromY = stepY < 0 ? bands.strip(band).to : bands.strip(band).from;
  let mostLanes = FURTHEST_CELLS;
  let best: f32 = -1;
  for (let at = band, left = 3 * FURTHEST_CELLS; left > 0; at += stepY, left--) {
    const down = bands.strip(at);
    if (u32(down.index) >= u32(grid.rows)) return;
    let clear = 0;
    for (; clear < mostLanes; clear++) {
      const column = lanes.strip(lane + clear * stepX).index;
      if (u32(column) >= u32(grid.columns)) break;
      if (load<u8>(cells + down.index * grid.columns + column)) break;
    }
    if (clear === 0) return;
    mostLanes = clear;
    const last = lanes.strip(lane + (clear - 1) * stepX);
    const x = stepX < 0 ? last.from : last.to;
    const y = stepY < 0 ? down.from : down.to;
    const width = abs(x - fromX);
    const height = abs(y - fromY);
    const stay = (width * height) / (width + height);
    if (stay <= best) continue;
    best = stay;
    corner.x = x;
    corner.y = y;
  }
}

function bytesFor(grid: Grid): usize {
  return usize(grid.columns * grid.rows * WAYS) * offsetof<Corner>();
}
