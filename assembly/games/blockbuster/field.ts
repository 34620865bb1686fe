// Where things are, and what each code is to the physics.

import { CellPart, Edge } from "../../core/contract";
import { emit } from "../../core/output";
import { createGrid } from "../../physics/kernels/grid";
import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  Code,
  FIELD_LEFT,
  FIELD_PERCENT,
  FIELD_TOP,
  FIELD_WIDTH,
  RIM,
  SIDE_INSET,
  SIDE_WIDTH,
  STAGE_COLUMNS,
  STAGE_ROWS,
} from "./contract";
import { Blockbuster } from "./state";

/** A missed ball falls this far below the pallet, to the foot of the tube, before it is lost. */
const APRON: f32 = 40;
export const TO_TUBE: f32 = f32(FIELD_PERCENT) / 100;

export const GRID = createGrid(
  STAGE_COLUMNS,
  STAGE_ROWS,
  f32(BRICK_WIDTH),
  f32(BRICK_HEIGHT),
  f32(SIDE_WIDTH),
  f32(RIM),
  f32(SIDE_INSET),
  APRON,
  Edge.left | Edge.right | Edge.bottom,
);

/** The x of the left side of a column, or of the field's right edge. */
export function columnX(column: i32): f32 {
  return f32(max(0, min(SIDE_WIDTH + (column - 1) * BRICK_WIDTH, FIELD_WIDTH)));
}

export function middleX(cell: i32): f32 {
  const column = cell % STAGE_COLUMNS;
  return (columnX(column) + columnX(column + 1)) / 2;
}

export function middleY(cell: i32): f32 {
  return (f32(cell / STAGE_COLUMNS) + 0.5) * f32(BRICK_HEIGHT);
}

export function tubeX(x: f32): f32 {
  return f32(FIELD_LEFT) + x * TO_TUBE;
}

export function tubeY(y: f32): f32 {
  return f32(FIELD_TOP) + y * TO_TUBE;
}

export function emitAt(type: i32, x: f32, y: f32, value: i32 = 0): void {
  emit(type, tubeX(x), tubeY(y), value);
}

export function emitInCell(type: i32, cell: i32, value: i32): void {
  emitAt(type, middleX(cell), middleY(cell), value);
}

/** Walls, the launchpad and the emitter: they fill their cells, and nothing changes them. */
export function isMasonry(code: i32): bool {
  const launchpad = code === Code.launchLeft || code === Code.launchRight;
  return launchpad || code === Code.wall || code === Code.emitter;
}

export function isNumbered(code: i32): bool {
  return code >= Code.oneHit && code <= Code.nineHits;
}

/** Puts a brick with no hits on it in a cell. */
export function setCell(game: Blockbuster, cell: i32, code: i32): void {
  const old = i32(game.codes[cell]);
  if (isNumbered(old)) game.hitsLeft -= old - Code.solid - i32(game.hits[cell]);
  if (isNumbered(code)) game.hitsLeft += code - Code.solid;
  game.codes[cell] = u8(code);
  game.hits[cell] = 0;
  const passable = code === Code.refractor || code === Code.openWindow;
  game.parts[cell] = u8(partsOf(game, cell, code) | (passable ? CellPart.passable : 0));
}

function partsOf(game: Blockbuster, cell: i32, code: i32): i32 {
  if (code === Code.empty) return 0;
  const column = cell % STAGE_COLUMNS;
  const row = cell / STAGE_COLUMNS;
  if (isMasonry(code) || column === 0 || column === STAGE_COLUMNS - 1) return CellPart.whole;
  const beside = game.codes[column === 1 ? cell - 1 : cell + 1];
  const inset = isMasonry(beside) && row > 0 && row < STAGE_ROWS - 1;
  return inset ? CellPart.core : CellPart.core | CellPart.side;
}
