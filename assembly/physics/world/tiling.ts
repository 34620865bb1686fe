import {
  gather,
  higher,
  LANES,
  lower,
  minus,
  plus,
  ROUNDER,
  splat,
  times,
  withLowHalf,
} from "./lanes";
import { LEG_LIST_BYTES, MIDDLE_X, MIDDLE_Y, STRIDE } from "./legs";
import { clamp, indexAt, most } from "./maths";

export const TILE_BYTES = 4;

/** A name adds up to this share. And a number that is not tiny is never slow to work with. */
const NAME_SHARE: f32 = 1.0 / 128;
const LEAST_ROOM: f32 = 1e-20;

/**
 * What a map holds for a tile: a u16 that names a piece, and then the top half of an f32, which is
 * a distance from the tile's middle. Read whole as an f32, it is still no more than that distance.
 */
export function tileOf<Lanes>(piece: i32, distance: Lanes): Lanes {
  const room = times(distance, splat<Lanes>(1 - NAME_SHARE));
  return withLowHalf(higher(room, splat<Lanes>(LEAST_ROOM)), piece);
}

/** An index must fit 16 bits, and the tiles that overhang the field add to the number asked for. */
const MOST_TILES = 40_000;
const MOST_ACROSS = 4096;

/** Square tiles over the field. A place outside it belongs to the nearest one. */
@unmanaged
export class Tiling {
  across: i32;
  down: i32;
  size: f64;
  perUnit: f64;

  get count(): i32 {
    return this.across * this.down;
  }

  /** A map is sheets of tiles. They lie a little apart, so a pass may run past the end of one. */
  get sheetBytes(): i32 {
    return (this.count + LANES) * TILE_BYTES;
  }

  /** No place is further than this from the middle of its tile. */
  get slack(): f64 {
    return this.size * Math.SQRT1_2;
  }

  /** Cuts a field into about this many tiles. */
  fit(width: f64, height: f64, tiles: i32): void {
    const even = sqrt((width * height) / min(tiles, MOST_TILES));
    this.size = most(even, most(width, height) / MOST_ACROSS);
    this.perUnit = 1 / this.size;
    this.across = 1 + i32(width * this.perUnit);
    this.down = 1 + i32(height * this.perUnit);
    assert(this.count < 0xffff);
  }

  columnAt(x: f64): i32 {
    return indexAt(clamp(x * this.perUnit, 0.5, this.across - 0.5));
  }

  rowAt(y: f64): i32 {
    return indexAt(clamp(y * this.perUnit, 0.5, this.down - 0.5));
  }

  /** Finds the tile at the middle of each leg that was last taken, for `readTiles`. */
  locate<Lanes>(end: i32): void {
    const zero = splat<Lanes>(0);
    const half = splat<Lanes>(0.5);
    const rounder = splat<Lanes>(ROUNDER);
    const perUnit = splat<Lanes>(f32(this.perUnit));
    const across = splat<Lanes>(f32(this.across));
    const lastColumn = splat<Lanes>(f32(this.across - 1));
    const lastRow = splat<Lanes>(f32(this.down - 1));
    let at = 0;
    do {
      const x = minus(times(load<Lanes>(at, MIDDLE_X), perUnit), half);
      const y = minus(times(load<Lanes>(at, MIDDLE_Y), perUnit), half);
      // A stale record that fills out a set of lanes may hold NaN. This way round, that gives 0.
      const row = minus(plus(lower(higher(zero, y), lastRow), rounder), rounder);
      const tile = plus(times(row, across), plus(lower(higher(zero, x), lastColumn), rounder));
      store<Lanes>(at, tile, INDEXES);
      at += STRIDE;
    } while (at < end);
  }
}

/** For each leg: the index of its tile, and what a map has there. */
const INDEXES = memory.data(LEG_LIST_BYTES, 16);
export const TILES = memory.data(LEG_LIST_BYTES, 16);

/** Fills `TILES` from a map, for the legs that were last located. */
export function readTiles<Lanes>(end: i32, map: usize): void {
  let at = 0;
  do {
    const a = map + usize(load<u16>(at, INDEXES)) * TILE_BYTES;
    const b = map + usize(load<u16>(at, INDEXES + 4)) * TILE_BYTES;
    const c = map + usize(load<u16>(at, INDEXES + 8)) * TILE_BYTES;
    const d = map + usize(load<u16>(at, INDEXES + 12)) * TILE_BYTES;
    store<Lanes>(at, gather<Lanes>(a, b, c, d, 0), TILES);
    at += STRIDE;
  } while (at < end);
}

/** How far a place in the field is past the middle of its tile, across or down, in tiles. */
export function pastMiddle<Lanes>(place: Lanes, perUnit: Lanes): Lanes {
  const rounder = splat<Lanes>(ROUNDER);
  const tiles = minus(times(place, perUnit), splat<Lanes>(0.5));
  return minus(tiles, minus(plus(tiles, rounder), rounder));
}
