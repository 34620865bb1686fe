// A workpiece before and after, for the picture that a player shares.

import { CELL, COLUMNS, PIECE_ROWS } from "../../../assembly/games/shotblast/contract.ts";
import { h } from "../../kit/dom.ts";
import type { Look } from "../../tube/sprites.ts";
import type { Workpiece } from "./workpiece.ts";

/** In full colour, whatever the finish. */
const LOOK: Look = { glass: "#031010", light: "#4fe3ff", glow: false };
const OPAQUE = 0xff << 24;

export function portraitsOf(workpiece: Workpiece): HTMLCanvasElement[] {
  return [workpiece.copy("rusty"), workpiece.copy("as it is")].map((piece) => {
    const [width, height] = [COLUMNS * CELL, PIECE_ROWS * CELL];
    const image = new ImageData(width, height);
    const pixels = new Int32Array(image.data.buffer);
    piece.light(1);
    piece.paint({
      look: LOOK,
      fill(left, top, right, bottom, rgb) {
        for (let y = top; y < bottom; y++)
          pixels.fill(rgb | OPAQUE, y * width + left, y * width + right);
      },
    });
    const canvas = Object.assign(h("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
    return canvas;
  });
}
