// A workpiece before and after, for the picture that a player shares.

import { CELL, COLUMNS, PIECE_ROWS } from "../../../assembly/games/shotblast/contract.ts";
import { h } from "../../kit/dom.ts";
import type { Look } from "../../tube/sprites.ts";
import type { Workpiece } from "./workpiece.ts";

/** In full colour, whatever the finish. */
const LOOK: Look = { glass: "#031010", light: "#4fe3ff", glow: false };

export function portraitsOf(workpiece: Workpiece): HTMLCanvasElement[] {
  return [workpiece.copy("rusty"), workpiece.copy("as it is")].map((piece) => {
    const size = { width: String(COLUMNS * CELL), height: String(PIECE_ROWS * CELL) };
    const canvas = h("canvas", size);
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    piece.light(1);
    piece.paint({
      look: LOOK,
      fill(left, top, right, bottom, rgb) {
        pen.fillStyle = `#${rgb.toString(16).padStart(6, "0")}`;
        pen.fillRect(left, top, right - left, bottom - top);
      },
    });
    return canvas;
  });
}
