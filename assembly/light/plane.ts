// The plane is two pictures of one size: the ground, and the ground with light on it.
//
// Light fades by subtraction, down to the ground. So two short fades equal one long one, whatever
// the screen's refresh rate, and the last of them leaves nothing behind. A colour loses its weaker
// channels first, so a white-hot spark cools through its own hue.

import { FULL_FADE, MOST_PIXELS, TILE } from "./contract";
import { add, dimOver, grey, OPAQUE, PIXEL_BYTES, subtract } from "./pixels";

/** Rounding a plane's sides can add a row and a column to it. */
const PICTURE_BYTES = (MOST_PIXELS + 16384) * 4;
/** The narrowest plane wastes most of each tile. */
const MOST_TILES = 8192;

/** For each tile, a byte that is set when it changes. The page clears it. */
export const changes = memory.data(MOST_TILES);
/** For each tile, how many levels its light may still have to fade. */
const afterglows = memory.data(MOST_TILES);
/** For each row of tiles, a byte that is set once its ground is more than bare glass. */
const coloured = memory.data(MOST_TILES);
const ground = memory.data(PICTURE_BYTES, 16);
/** The pixel after the last is spare, for light that misses the plane. */
export const pixels = memory.data(PICTURE_BYTES + i32(PIXEL_BYTES), 16);

export let width = 0;
export let height = 0;
let columns = 0;
let rows = 0;

/** Starts afresh with bare glass. */
export function resize(across: i32, down: i32, glass: u32): void {
  width = across;
  height = down;
  columns = (width + TILE - 1) / TILE;
  rows = (height + TILE - 1) / TILE;
  memory.fill(coloured, 0, rows);
  for (let at: usize = 0; at < offsetOf(0, height); at += PIXEL_BYTES) {
    store<u32>(ground + at, glass | OPAQUE);
    store<u32>(pixels + at, glass | OPAQUE);
  }
}

/** The bytes from the start of a picture to one of its pixels. */
export function offsetOf(x: i32, y: i32): usize {
  return usize(y * width + x) * PIXEL_BYTES;
}

/** Colours a box of the ground, and keeps the light that lies on it. */
export function fill(left: i32, top: i32, right: i32, bottom: i32, rgb: u32): void {
  const colour = rgb | OPAQUE;
  let hasChanged = false;
  for (let y = top; y < bottom; y++) {
    for (let at = offsetOf(left, y); at < offsetOf(right, y); at += PIXEL_BYTES) {
      const before = load<u32>(ground + at);
      if (before === colour) continue;
      const lit = load<u32>(pixels + at);
      store<u32>(pixels + at, lit === before ? colour : add(colour, subtract(lit, before)));
      store<u32>(ground + at, colour);
      hasChanged = true;
    }
  }
  if (!hasChanged) return;
  markTiles(changes, left, top, right, bottom);
  for (let row = top / TILE; row * TILE < bottom; row++) store<bool>(coloured + row, true);
}

/** Notes that a box of the plane has new light in it. */
export function markLit(left: i32, top: i32, right: i32, bottom: i32): void {
  markTiles(changes, left, top, right, bottom);
  markTiles(afterglows, left, top, right, bottom);
}

function markTiles(marks: usize, left: u32, top: u32, right: u32, bottom: u32): void {
  for (let row = top / TILE; row * TILE < bottom; row++) {
    for (let column = left / TILE; column * TILE < right; column++) {
      store<u8>(marks + row * columns + column, FULL_FADE);
    }
  }
}

/** Takes `levels` from all the light, and passes over the tiles that have none. */
export function fade(levels: i32): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const first = column;
      while (column < columns && fadeTile(row * columns + column, levels)) column++;
      if (column === first) continue;
      const count = min(column * TILE, width) - first * TILE;
      for (let y = row * TILE; y < min((row + 1) * TILE, height); y++) {
        const at = offsetOf(first * TILE, y);
        // One line of bare glass stands for them all, and stays in the nearest cache.
        const floor = load<bool>(coloured + row) ? at : offsetOf(0, row * TILE);
        dimOver(pixels + at, pixels + at, grey(levels), ground + floor, count);
      }
    }
  }
}

/** Counts a tile's afterglow down. Returns whether it had any. */
function fadeTile(tile: i32, levels: i32): bool {
  const afterglow = i32(load<u8>(afterglows + tile));
  if (afterglow === 0) return false;
  store<u8>(afterglows + tile, max(afterglow - levels, 0));
  store<u8>(changes + tile, FULL_FADE);
  return true;
}
