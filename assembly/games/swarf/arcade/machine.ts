// Every fifth wave is a machine: plating that wears away, with parts in it and around it. It is
// wrecked when its last cog breaks.

import { emit } from "../../../core/output";
import { Piece, SwarfEvent, Tool, WAVE_COLUMNS, WAVE_ROWS, WaveCell } from "../contract";
import { length } from "../geometry";
import { CELL_HEIGHT, Plating } from "../plating";
import { BLOCK_HEIGHT, BLOCK_WIDTH, columnX, middleOf, rowY } from "./formation";
import { removeMember } from "./members";
import { pay } from "./score";
import { COG_RADIUS } from "./shapes";
import { Arcade, firstOf } from "./state";
import { dropTool } from "./tools";

/** Each cell of the wave's picture is this many cells of plating, each way. */
const BLOCK_CELLS = 4;
const COLUMNS = WAVE_COLUMNS * BLOCK_CELLS;
const ROWS = WAVE_ROWS * BLOCK_CELLS;
const CELL_WIDTH = BLOCK_WIDTH / f32(BLOCK_CELLS);
export const HULL_HALF_WIDTH = (f32(WAVE_COLUMNS) * BLOCK_WIDTH) / 2;
const HULL_HALF_HEIGHT = (f32(WAVE_ROWS) * BLOCK_HEIGHT) / 2;
/** Each cog turns in a round hole. */
const PORTHOLE_RADIUS = COG_RADIUS + 5;
export const BAND_ROWS = 6;
const WRECK_POINTS = 500;

/** The plating where it is now, valid until the next view of any plate. */
export function hullOf(game: Arcade): Plating {
  const middle = middleOf(game, game.clock);
  return Plating.at(game.hull, middle.x - HULL_HALF_WIDTH, middle.y - HULL_HALF_HEIGHT, CELL_WIDTH);
}

/** Call this once the parts are there. */
export function buildHull(game: Arcade): void {
  assert(BLOCK_HEIGHT === CELL_HEIGHT * f32(BLOCK_CELLS), "a block is not whole rows");
  game.hull.fill(COLUMNS, ROWS);
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const x = (f32(column) + 0.5) * CELL_WIDTH - HULL_HALF_WIDTH;
      const y = (f32(row) + 0.5) * CELL_HEIGHT - HULL_HALF_HEIGHT;
      if (!isPlated(game, row, column) || isSeam(row, column) || isInPorthole(game, x, y)) {
        game.hull.grind(column, row, column, row);
      }
    }
  }
}

/** A cell is plated if most of the square round it is plated in the picture. That rounds corners. */
function isPlated(game: Arcade, row: i32, column: i32): bool {
  let plated = 0;
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      const cell = game.cell(blockOf(row + down), blockOf(column + across));
      plated += i32(cell === WaveCell.plating || cell === WaveCell.piece + Piece.cog);
    }
  }
  return plated > 4;
}

/** Gaps between the bands of plating, and a row of rivet holes along each band. */
function isSeam(row: i32, column: i32): bool {
  const inBand = row % BAND_ROWS;
  return (
    inBand === BAND_ROWS - 1 ||
    (inBand === 2 && column % BLOCK_CELLS === 2 - column / (COLUMNS / 2))
  );
}

function blockOf(cell: i32): i32 {
  return cell < 0 ? -1 : cell / BLOCK_CELLS;
}

function isInPorthole(game: Arcade, x: f32, y: f32): bool {
  for (let slot = 0; slot < game.members; slot++) {
    const member = game.member(slot);
    const distance = length(x - columnX(game, member.column), y - rowY(game, member.row));
    if (member.piece === Piece.cog && distance < PORTHOLE_RADIUS) return true;
  }
  return false;
}

/** The hits that its cogs can still take. */
export function cogStrengthLeft(game: Arcade): i32 {
  let strength = 0;
  for (let rest = game.alive; rest; rest &= rest - 1) {
    const member = game.member(firstOf(rest));
    if (member.piece === Piece.cog) strength += member.strength;
  }
  return strength;
}

/** The parts that are left break with it, and pay nothing. */
export function wreckMachine(game: Arcade): void {
  for (let rest = game.alive; rest; rest &= rest - 1) {
    const body = game.targets.at(firstOf(rest));
    emit(SwarfEvent.bust, body.x, body.y, body.outline.id);
    removeMember(game, firstOf(rest));
  }
  const middle = middleOf(game, game.clock);
  emit(SwarfEvent.wreck, middle.x, middle.y, pay(game, WRECK_POINTS));
  dropTool(game, Tool.spare, middle.x, middle.y);
}

/** A wreck's plating falls to bits, from its middle outward. */
export function crumbleHull(game: Arcade): void {
  const reach = game.phaseTicks / 2;
  for (let row = 0; row < game.hull.rows; row++) {
    const half = reach - abs(row - ROWS / 2) / 2 - game.randomBelow(6);
    game.hull.grind(COLUMNS / 2 - half, row, COLUMNS / 2 + half - 1, row);
  }
}
