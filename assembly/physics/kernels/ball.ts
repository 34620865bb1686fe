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

  validate(grid: Grid): void {
    assert(isFinite(this.vx) && isFinite(this.vy), "a ball's speed is no number");
    assert(
      this.time >= 0 && this.time <= 1,
      "a ball has more than a tick to travel, or less than none",
    );
    assert(grid.lanes.strip(this.lane).holds(this.x), "a ball is outside its lane");
    assert(grid.bands.strip(this.band).holds(this.y), "a ball is outside its band");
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
    // No processor can guess these, so they are chosen and not branched on.
    const goesOn = seam === this.seam;
    const cell = this.cell;
    const first = select(this.firstBrick, NO_CELL, goesOn);
    const wasTunnel = i32(this.tunnelling) & i32(goesOn);
    const isTunnel = i32(isBrick) & i32(first !== NO_CELL) & i32(cell !== first);
    this.seam = seam;
    // The ball goes one way along a seam, so only the last cell on this side can come up again.
    this.repeated = cell === select(this.runCellBefore, NO_CELL, goesOn);
    this.runCellBefore = select(this.runCell, NO_CELL, goesOn);
    this.runCell = cell;
    this.firstBrick = select(cell, first, i32(isBrick) & i32(first === NO_CELL));
    this.tunnelling = (wasTunnel | isTunnel) !== 0;
    return isTunnel > wasTunnel;
  }
}

/** A level line, on the lower boundary of a band, that stops falling balls. */
@unmanaged
export class Paddle {
  band: i32;
  left: f32;
  right: f32;
}
