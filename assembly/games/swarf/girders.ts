// Four stubs of I-section girder.

import { TUBE_WIDTH } from "../../core/contract";
import { GIRDER_COLUMNS, GIRDER_ROWS, GIRDERS, SwarfBase } from "./base";
import { CELL_HEIGHT, CLEAR, Plating } from "./plating";

const CELL_WIDTH: f32 = 2;
export const GIRDER_TOP: f32 = 466;
const GIRDER_BOTTOM: f32 = GIRDER_TOP + f32(GIRDER_ROWS) * CELL_HEIGHT;
const PITCH: f32 = 104;
const FIRST_LEFT: f32 =
  (f32(TUBE_WIDTH) - f32(GIRDERS - 1) * PITCH - f32(GIRDER_COLUMNS) * CELL_WIDTH) / 2;

/** Cells cut from both ends of each row, which leaves two flanges and a web. */
const WAIST: StaticArray<u8> = [0, 0, 0, 5, 8, 8, 8, 5, 0, 0, 0];

export function platingOf(game: SwarfBase, index: i32): Plating {
  return Plating.at(game.girder(index), FIRST_LEFT + f32(index) * PITCH, GIRDER_TOP, CELL_WIDTH);
}

/** @param standing A bit for each girder that is there, from the left. */
export function raiseGirders(game: SwarfBase, standing: i32 = (1 << GIRDERS) - 1): void {
  for (let index = 0; index < GIRDERS; index++) {
    const girder = game.girder(index);
    girder.fill(GIRDER_COLUMNS, GIRDER_ROWS);
    for (let row = 0; row < GIRDER_ROWS; row++) {
      const cut = (standing >> index) & 1 ? i32(WAIST[row]) : GIRDER_COLUMNS;
      girder.grind(0, row, cut - 1, row);
      girder.grind(GIRDER_COLUMNS - cut, row, GIRDER_COLUMNS, row);
    }
  }
}

/** The y of the first girder line that a point at x crosses from `fromY` to `toY`, or `CLEAR`. */
export function sweepGirders(game: SwarfBase, x: f32, fromY: f32, toY: f32): f32 {
  const isAbove = fromY < GIRDER_TOP && toY < GIRDER_TOP;
  const isBelow = fromY > GIRDER_BOTTOM && toY > GIRDER_BOTTOM;
  return isAbove || isBelow ? CLEAR : platingOf(game, girderAt(x)).sweep(x, fromY, toY);
}

/** Wears a chip where `sweepGirders` found a line. */
export function chipGirder(game: SwarfBase, x: f32, y: f32): void {
  platingOf(game, girderAt(x)).chip(game, x, y);
}

/** Clears the cells under a box. Returns whether there were any. */
export function grindGirders(
  game: SwarfBase,
  x: f32,
  y: f32,
  halfWidth: f32,
  halfHeight: f32,
): bool {
  let ground = false;
  for (let index = 0; index < GIRDERS; index++) {
    if (platingOf(game, index).grind(x, y, halfWidth, halfHeight)) ground = true;
  }
  return ground;
}

export function drawGirders(game: SwarfBase): void {
  for (let index = 0; index < GIRDERS; index++) platingOf(game, index).draw(index, GIRDER_ROWS);
}

/** The girder that starts at or left of x, or else the first. */
function girderAt(x: f32): i32 {
  return max(0, min(i32(floor((x - FIRST_LEFT) / PITCH)), GIRDERS - 1));
}
