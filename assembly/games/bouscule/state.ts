import { ARRAY_HEADER_BYTES, arrayAt } from "../../core/arrays";
import { COURT_BYTES, Court, FIELD_BYTES } from "../../court/court";
import { BOARD_CELLS, BOARD_COLUMNS, BousculeField, CEILING_ROW, RACKET_ROW } from "./contract";

/** The rows that the ball flies in: the board's, and the clear ones above and below it. */
export const COURT_ROWS = RACKET_ROW - CEILING_ROW;
const COURT_CELLS = COURT_ROWS * BOARD_COLUMNS;

const CODES_AT = COURT_BYTES;
const PARTS_AT = CODES_AT + ARRAY_HEADER_BYTES + BOARD_CELLS;
const FUSES_AT = PARTS_AT + ARRAY_HEADER_BYTES + COURT_CELLS;
export const BOUSCULE_BYTES = FUSES_AT + ARRAY_HEADER_BYTES + BOARD_CELLS;

@unmanaged
export class Bouscule extends Court {
  /** Counted from 1. It starts again after the last board, and `level` does not. */
  board: i32;
  /** The sum of the totals of the boards before this one. */
  earlierTotal: i32;
  clears: i32;
  served: i32;

  // Set afresh for each board.
  total: i32;
  qualifying: i32;
  targets: i32;
  lostABall: bool;
  /** Only the pilot reads this. */
  lastBustTick: i32;
  /** The arcade rules: how many targets have been knocked, and have yet to fall. */
  toppling: i32;

  // The rules of 1990. These are the listing's x, y, xa, ya and bx.
  ballX: i32;
  ballY: i32;
  stepX: i32;
  stepY: i32;
  racket: i32;
  /** A key that was pressed since the last move. */
  typed: i32;

  get isListing(): bool {
    return this.setting(BousculeField.listing) !== 0;
  }

  get qualified(): bool {
    return this.score >= this.qualifying && !this.owesReturn;
  }

  get isCleared(): bool {
    return this.targets === 0 && !this.owesReturn;
  }

  /** A multiple of the ball's usual speed. */
  get speed(): f32 {
    return reinterpret<f32>(this.setting(BousculeField.speed));
  }

  /** For each cell, the ticks until its target falls, or 0. */
  get fuses(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + FUSES_AT, BOARD_CELLS);
  }

  get codes(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + CODES_AT, BOARD_CELLS);
  }

  /** The cells as the physics sees them. */
  get parts(): StaticArray<u8> {
    return arrayAt<u8>(changetype<usize>(this) + PARTS_AT, COURT_CELLS);
  }
}

if (offsetof<Bouscule>() > FIELD_BYTES) ERROR("Le Bouscule Tout's fields overrun the court's");
