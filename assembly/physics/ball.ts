import { Grid } from "./grid";

export const NO_CELL = -1;
const NO_SEAM = -1;

/**
 * A point in a grid. It knows its strips as integers, so rounding can never move it to the other
 * side of a boundary.
 */
@unmanaged
export class Ball {
  x: f32;
  y: f32;
  /** In units a tick. */
  vx: f32;
  vy: f32;
  /** The share of this tick that it has yet to travel. */
  time: f32;
  lane: i32;
  band: i32;
  /** The cell that it met last. */
  cell: i32;

  // A run is a series of reflections from the two sides of one seam.
  /** Twice the boundary's index, and one more for a boundary between rows. */
  seam: i32;
  /** The last cell hit in the run, and the one before, which is on the other side. */
  runCell: i32;
  runCellBefore: i32;
  firstBrick: i32;
  /** Whether the run has met `cell` before. */
  repeated: bool;
  /** Whether the run has met a second brick. */
  tunnelling: bool;

  place(grid: Grid, x: f32, y: f32): void {
    this.x = x;
    this.y = y;
    this.lane = grid.lanes.locate(x, this.vx);
    this.band = grid.bands.locate(y, this.vy);
    this.endRun();
  }

  endRun(): void {
    this.seam = NO_SEAM;
    this.repeated = this.tunnelling = false;
  }

  get seamIsLevel(): bool {
    return (this.seam & 1) !== 0;
  }

  /** Notes a reflection from `cell`. Returns whether it makes the run a tunnel. */
  extendRun(seam: i32, isBrick: bool): bool {
    if (seam !== this.seam) {
      this.seam = seam;
      this.runCell = this.runCellBefore = this.firstBrick = NO_CELL;
      this.tunnelling = false;
    }
    // The ball goes one way along a seam, so only the last cell on this side can come up again.
    const cell = this.cell;
    this.repeated = cell === this.runCellBefore;
    this.runCellBefore = this.runCell;
    this.runCell = cell;
    if (!isBrick || this.tunnelling) return false;
    if (this.firstBrick === NO_CELL) this.firstBrick = cell;
    this.tunnelling = cell !== this.firstBrick;
    return this.tunnelling;
  }
}

/** A level line, on the lower boundary of a band, that stops falling balls. */
@unmanaged
export class Paddle {
  band: i32;
  left: f32;
  right: f32;
}
