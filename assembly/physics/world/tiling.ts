import { BALL_BYTES } from "./balls";
import {
  column,
  higher,
  ifBelow,
  LANES,
  lower,
  minus,
  plus,
  ROUNDER,
  size,
  splat,
  times,
} from "./lanes";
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
   * Takes legs as balls, and stores the tile at the middle of each, for `wholeAt`. A leg that is
   * longer than `longest` on either axis gets the index after the last.
   */
  locate<Lanes>(legs: usize, count: i32, indexes: usize, longest: f32): void {
    const zero = splat<Lanes>(0);
    const half = splat<Lanes>(0.5);
    const rounder = splat<Lanes>(ROUNDER);
    const perUnit = splat<Lanes>(f32(this.perUnit));
    const across = splat<Lanes>(f32(this.across));
    const lastColumn = splat<Lanes>(f32(this.across - 1));
    const lastRow = splat<Lanes>(f32(this.down - 1));
    const limit = splat<Lanes>(longest);
    const extra = splat<Lanes>(f32(this.count) + ROUNDER);
    for (let index = 0; index < count; index += LANES) {
      const balls = legs + index * BALL_BYTES;
      const vx = column<Lanes>(balls, 2);
      const vy = column<Lanes>(balls, 3);
      const x = minus(times(plus(column<Lanes>(balls, 0), times(vx, half)), perUnit), half);
      const y = minus(times(plus(column<Lanes>(balls, 1), times(vy, half)), perUnit), half);
      const row = minus(plus(lower(higher(y, zero), lastRow), rounder), rounder);
      const tile = plus(times(row, across), plus(lower(higher(x, zero), lastColumn), rounder));
      const tooLong = ifBelow(limit, higher(size(vx), size(vy)), extra);
      store<Lanes>(indexes + index * sizeof<f32>(), higher(tile, tooLong));
    }
  }
}
