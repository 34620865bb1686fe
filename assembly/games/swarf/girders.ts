// Four stubs of I-section girder. The beam draws each row of cells as lines through their
// middles, and those lines are what a pin or a curl hits.

import { allocate } from "../../core/blocks";
import { RUN_SIZE, RunField, TUBE_WIDTH } from "../../core/contract";
import { drawLine, emit } from "../../core/output";
import { Plate, Runs } from "../../physics/kernels/plate";
import { SwarfEvent } from "./contract";
import { GIRDER_COLUMNS, GIRDER_ROWS, GIRDERS, Swarf } from "./state";

const CELL_WIDTH: f32 = 2;
const CELL_HEIGHT: f32 = 3.5;
export const GIRDER_TOP: f32 = 466;
const GIRDER_BOTTOM: f32 = GIRDER_TOP + f32(GIRDER_ROWS) * CELL_HEIGHT;
const PITCH: f32 = 104;
const FIRST_LEFT: f32 =
  (f32(TUBE_WIDTH) - f32(GIRDERS - 1) * PITCH - f32(GIRDER_COLUMNS) * CELL_WIDTH) / 2;

/** Cells cut from both ends of each row, which leaves two flanges and a web. */
const WAIST: StaticArray<u8> = [0, 0, 0, 5, 8, 8, 8, 5, 0, 0, 0];

/** Ragged bites of three or four rows. Each takes the cell struck and the ones above and below. */
const BRUSHES: StaticArray<u64> = [
  0x0000001c3e0c0000, 0x000000183e1c0000, 0x0000080e3c1c0000, 0x0000003c1e180800,
];

const RUNS = changetype<Runs>(
  allocate(Plate.mostRuns(GIRDER_COLUMNS, GIRDER_ROWS) * RUN_SIZE * sizeof<i32>()),
);

/** What `sweepGirders` returns when nothing is in the way. */
export const CLEAR: f32 = -1;

export function girderLeft(index: i32): f32 {
  return FIRST_LEFT + f32(index) * PITCH;
}

export function raiseGirders(game: Swarf): void {
  for (let index = 0; index < GIRDERS; index++) {
    const girder = game.girder(index);
    girder.fill(GIRDER_COLUMNS, GIRDER_ROWS);
    for (let row = 0; row < GIRDER_ROWS; row++) {
      girder.grind(0, row, i32(WAIST[row]) - 1, row);
      girder.grind(GIRDER_COLUMNS - i32(WAIST[row]), row, GIRDER_COLUMNS, row);
    }
  }
}

/** The y of the first girder line that a point at x crosses from `fromY` to `toY`, or `CLEAR`. */
export function sweepGirders(game: Swarf, x: f32, fromY: f32, toY: f32): f32 {
  const isAbove = fromY < GIRDER_TOP && toY < GIRDER_TOP;
  const isBelow = fromY > GIRDER_BOTTOM && toY > GIRDER_BOTTOM;
  return isAbove || isBelow ? CLEAR : probeGirders(game, x, fromY, toY);
}

function probeGirders(game: Swarf, x: f32, fromY: f32, toY: f32): f32 {
  const index = girderAt(x);
  if (index < 0) return CLEAR;
  const girder = game.girder(index);
  const row =
    fromY < toY
      ? girder.probeDown(columnAt(index, x), rowFrom(fromY), rowUpTo(toY))
      : girder.probeUp(columnAt(index, x), rowFrom(toY), rowUpTo(fromY));
  return row < 0 ? CLEAR : rowY(row);
}

/** Wears a chip where `sweepGirders` found a line. */
export function chipGirder(game: Swarf, x: f32, y: f32): void {
  const index = girderAt(x);
  const brush = BRUSHES[game.randomBelow(BRUSHES.length)];
  game.girder(index).chip(columnAt(index, x), rowFrom(y), brush);
  emit(SwarfEvent.chip, x, y);
}

/** Clears the cells under a box. Returns whether there were any. */
export function grindGirders(game: Swarf, x: f32, y: f32, halfWidth: f32, halfHeight: f32): bool {
  const top = rowFrom(y - halfHeight);
  const bottom = rowUpTo(y + halfHeight);
  let ground = false;
  for (let index = 0; index < GIRDERS; index++) {
    const left = columnAt(index, x - halfWidth);
    if (game.girder(index).grind(left, top, columnAt(index, x + halfWidth), bottom)) ground = true;
  }
  return ground;
}

export function drawGirders(game: Swarf): void {
  for (let index = 0; index < GIRDERS; index++) {
    const left = girderLeft(index);
    for (let run = 0, count = game.girder(index).scan(RUNS); run < count; run++) {
      const y = rowY(RUNS.field(run, RunField.row));
      const start = left + f32(RUNS.field(run, RunField.start)) * CELL_WIDTH;
      drawLine(index, start, y, left + f32(RUNS.field(run, RunField.end)) * CELL_WIDTH, y);
    }
  }
}

/** The girder that starts at or left of x, or -1. */
function girderAt(x: f32): i32 {
  return min(i32(floor((x - FIRST_LEFT) / PITCH)), GIRDERS - 1);
}

function columnAt(index: i32, x: f32): i32 {
  return i32(floor((x - girderLeft(index)) / CELL_WIDTH));
}

function rowY(row: i32): f32 {
  return GIRDER_TOP + (f32(row) + 0.5) * CELL_HEIGHT;
}

/** The first row whose line is at or below y. */
function rowFrom(y: f32): i32 {
  return i32(ceil((y - rowY(0)) / CELL_HEIGHT));
}

/** The last row whose line is at or above y. */
function rowUpTo(y: f32): i32 {
  return i32(floor((y - rowY(0)) / CELL_HEIGHT));
}
