// Cells that wear away, at a place on the tube. The beam draws each row of cells as lines through
// their middles, and those lines are what a pin or a curl hits.

import { allocate } from "../../core/blocks";
import { MAX_PLATE_COLUMNS, RUN_SIZE, RunField } from "../../core/contract";
import { Game } from "../../core/game";
import { drawLine, emit } from "../../core/output";
import { Plate, Runs } from "../../physics/kernels/plate";
import { SwarfEvent } from "./contract";

export const CELL_HEIGHT: f32 = 3.5;
export const MOST_ROWS = 36;

/** What a sweep returns when nothing is in the way. */
export const CLEAR: f32 = -1;

/** Ragged bites of three or four rows. Each takes the cell struck and the ones above and below. */
const BRUSHES: StaticArray<u64> = [
  0x0000001c3e0c0000, 0x000000183e1c0000, 0x0000080e3c1c0000, 0x0000003c1e180800,
];

const RUNS = changetype<Runs>(
  allocate(Plate.mostRuns(MAX_PLATE_COLUMNS, MOST_ROWS) * RUN_SIZE * sizeof<i32>()),
);

@unmanaged
export class Plating {
  plate: Plate;
  left: f32;
  top: f32;
  cellWidth: f32;

  /** A view of a plate, which is valid until the next call. */
  static at(plate: Plate, left: f32, top: f32, cellWidth: f32): Plating {
    assert(plate.rows <= MOST_ROWS, "a plate has too many rows to draw");
    const view = changetype<Plating>(memory.data(offsetof<Plating>()));
    view.plate = plate;
    view.left = left;
    view.top = top;
    view.cellWidth = cellWidth;
    return view;
  }

  /** The y of the first line that a point at x crosses from `fromY` to `toY`, or `CLEAR`. */
  sweep(x: f32, fromY: f32, toY: f32): f32 {
    const row =
      fromY < toY
        ? this.plate.probeDown(this.columnAt(x), this.rowFrom(fromY), this.rowUpTo(toY))
        : this.plate.probeUp(this.columnAt(x), this.rowFrom(toY), this.rowUpTo(fromY));
    return row < 0 ? CLEAR : this.rowY(row);
  }

  /** Wears a chip where `sweep` found a line. */
  chip(game: Game, x: f32, y: f32): void {
    this.plate.chip(this.columnAt(x), this.rowFrom(y), BRUSHES[game.randomBelow(BRUSHES.length)]);
    emit(SwarfEvent.chip, x, y);
  }

  /** Clears the cells under a box. Returns whether there were any. */
  grind(x: f32, y: f32, halfWidth: f32, halfHeight: f32): bool {
    const left = this.columnAt(x - halfWidth);
    const right = this.columnAt(x + halfWidth);
    return this.plate.grind(
      left,
      this.rowFrom(y - halfHeight),
      right,
      this.rowUpTo(y + halfHeight),
    );
  }

  /** A group's glow is baked afresh after each chip, so a tall plate is drawn as several. */
  draw(firstGroup: i32, rowsInGroup: i32): void {
    for (let run = 0, count = this.plate.scan(RUNS); run < count; run++) {
      const row = RUNS.field(run, RunField.row);
      const start = this.left + f32(RUNS.field(run, RunField.start)) * this.cellWidth;
      const end = this.left + f32(RUNS.field(run, RunField.end)) * this.cellWidth;
      drawLine(firstGroup + row / rowsInGroup, start, this.rowY(row), end, this.rowY(row));
    }
  }

  rowY(row: i32): f32 {
    return this.top + (f32(row) + 0.5) * CELL_HEIGHT;
  }

  private columnAt(x: f32): i32 {
    return i32(floor((x - this.left) / this.cellWidth));
  }

  /** The first row whose line is at or below y. */
  private rowFrom(y: f32): i32 {
    return i32(ceil((y - this.rowY(0)) / CELL_HEIGHT));
  }

  /** The last row whose line is at or above y. */
  private rowUpTo(y: f32): i32 {
    return i32(floor((y - this.rowY(0)) / CELL_HEIGHT));
  }
}
