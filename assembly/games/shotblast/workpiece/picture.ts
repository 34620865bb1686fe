// A player's picture as a workpiece.

import { Pointer } from "../../../core/arrays";
import {
  COLUMNS,
  FEWEST_CELLS,
  HOLLOW,
  PICTURE_BYTES,
  PICTURE_COLOURS,
  PICTURE_COLUMNS,
  PICTURE_HEAD_BYTES,
  PICTURE_ROWS,
  SHOTBLAST_HEAD_BYTES,
  ShotblastShape,
} from "../contract";
import { Shotblast } from "../state";
import { CHAMBER, gear, mouth, oval, TOP_ROW, TWIN } from "./sketch";

/** The paint of the plate that is put behind a picture with too few cells of its own. */
const BACKING = u8(PICTURE_COLOURS + 1);
const BACKING_DARKNESS = 100;
/** What the chambers take out, and more. */
const SPARE_CELLS = 2500;
/** A plate is at least this wide and this high. */
const LEAST_PLATE = 116;

function bytesOf(game: Shotblast): Pointer<u8> {
  const start = game.setup + SHOTBLAST_HEAD_BYTES;
  return changetype<Pointer<u8>>(start + (game.level - 1) * PICTURE_BYTES);
}

/** From 0 to 255. */
export function darknessOf(game: Shotblast, paint: i32): i32 {
  const colour = paint & ~HOLLOW;
  return colour === BACKING ? BACKING_DARKNESS : bytesOf(game)[1 + colour];
}

/** Makes it as large as fits, and keeps the chambers near its edges, away from any face. */
export function sketchPicture(game: Shotblast): void {
  const bytes = bytesOf(game);
  const columns: i32 = bytes[0];
  const rows: i32 = bytes[1];
  let width = max(min(PICTURE_COLUMNS, (columns * PICTURE_ROWS) / rows) & ~1, 2);
  let height = max(min(PICTURE_ROWS, (rows * PICTURE_COLUMNS) / columns) & ~1, 2);
  let count = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = ((y * rows) / height) * columns + (x * columns) / width;
      const paint = bytes[PICTURE_HEAD_BYTES + pixel];
      game.paint[cellAt(x, y, width, height)] = paint;
      count += i32(paint > 0);
    }
  }
  if (count < FEWEST_CELLS + SPARE_CELLS) {
    width = max(width, LEAST_PLATE);
    height = max(height, LEAST_PLATE);
    addBacking(game, width, height);
  }
  const side = width / 2 - 17;
  const foot = (PICTURE_ROWS + height) / 2;
  oval(CHAMBER | TWIN, side, foot - height + 22, 9, 14);
  mouth(TWIN, side, foot - height + 26, width / 2 - 2, foot - height + 26);
  gear(ShotblastShape.pinion, -side, foot - 22);
  gear(ShotblastShape.pinion, side, foot - 22);
  mouth(TWIN, side, foot - 16, side, foot - 2);
}

function addBacking(game: Shotblast, width: i32, height: i32): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cellAt(x, y, width, height);
      if (game.paint[cell] === 0) game.paint[cell] = BACKING;
    }
  }
}

function cellAt(x: i32, y: i32, width: i32, height: i32): i32 {
  return (TOP_ROW + (PICTURE_ROWS - height) / 2 + y) * COLUMNS + (COLUMNS - width) / 2 + x;
}
