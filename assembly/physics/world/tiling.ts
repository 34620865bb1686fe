import { dot, higher, ifBelow, LANES, lower, minus, plus, ROUNDER, splat, times } from "./lanes";
import { HALF_X, HALF_Y, LEG_LIST_BYTES, MIDDLE_X, MIDDLE_Y, STRIDE } from "./legs";
import { clamp, indexAt, most } from "./maths";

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

  /**
   * Finds the tile at the middle of each leg that was last taken, for `tileAt`. A leg whose half is
   * longer than `longest` gets the index after the last.
   */
  locate<Lanes>(end: i32, longest: f32): void {
    const zero = splat<Lanes>(0);
    const half = splat<Lanes>(0.5);
    const rounder = splat<Lanes>(ROUNDER);
    const perUnit = splat<Lanes>(f32(this.perUnit));
    const across = splat<Lanes>(f32(this.across));
    const lastColumn = splat<Lanes>(f32(this.across - 1));
    const lastRow = splat<Lanes>(f32(this.down - 1));
    const limit = splat<Lanes>(longest * longest);
    const extra = splat<Lanes>(f32(this.count) + ROUNDER);
    let at = 0;
    do {
      const x = minus(times(load<Lanes>(at, MIDDLE_X), perUnit), half);
      const y = minus(times(load<Lanes>(at, MIDDLE_Y), perUnit), half);
      // A stale record that fills out a set of lanes may hold NaN. This way round, that gives 0.
      const row = minus(plus(lower(higher(zero, y), lastRow), rounder), rounder);
      const tile = plus(times(row, across), plus(lower(higher(zero, x), lastColumn), rounder));
      const halfX = load<Lanes>(at, HALF_X);
      const halfY = load<Lanes>(at, HALF_Y);
      const tooLong = ifBelow(limit, dot(halfX, halfY, halfX, halfY), extra);
      store<Lanes>(at, higher(tile, tooLong), TILES);
      at += STRIDE;
    } while (at < end);
  }
}

const TILES = memory.data(LEG_LIST_BYTES, 16);

/**
 * The address of a leg's tile, in a map whose tiles are `1 << shift` bytes. `at` is a set of lanes.
 */
export function tileAt(tiles: usize, shift: i32, at: i32, lane: i32): usize {
  return tiles + (usize(load<u16>(TILES + at + (lane % LANES) * 4)) << shift);
}
