// The frame, the ball and the racket, for a set that has redrawn them as it can its targets.

import { CELL_HEIGHT, CELL_WIDTH } from "../../../assembly/games/bouscule/contract.ts";
import { type Patterns, TARGET_COUNT } from "../../../common/games/bouscule/board-rules.ts";
import type { Shape } from "../../tube/shape.ts";
import { spread } from "../court.ts";
import { scan } from "./targets.ts";

/** Ours are drawn in lines. These stand for them in the workshop, and are where a redrawing starts. */
export const OUR_FITTINGS: Patterns = [
  [0x00, 0x0f, 0x10, 0x20, 0x40, 0x40, 0x43, 0x42], // a link of the frame: top left
  [0x00, 0xf0, 0x08, 0x04, 0x02, 0x02, 0xc2, 0x42], // top right
  [0x42, 0x43, 0x40, 0x40, 0x20, 0x10, 0x0f, 0x00], // bottom left
  [0x42, 0xc2, 0x02, 0x02, 0x04, 0x08, 0xf0, 0x00], // bottom right
  [0x00, 0x00, 0x3c, 0xff, 0xff, 0x3c, 0x00, 0x00], // the ball
  [0xff, 0x81, 0x81, 0xff, 0x00, 0x00, 0x00, 0x00], // a sixth of the racket
];

/** Half a link of the frame. */
const LINK_REACH = 8;
const RACKET_CELLS = 6;

/** Each is absent unless it has been redrawn. */
export interface Fittings {
  link?: number[];
  ball?: Shape;
  racket?(halfLength: number): Shape;
}

export function fittingsOf(patterns: Patterns): Fittings {
  const given = patterns.slice(TARGET_COUNT);
  const redrawn = given.map((rows, at) => String(rows) !== String(OUR_FITTINGS[at]));
  const quarter = (rows: number[], at: number): number[] =>
    scan(
      rows,
      LINK_REACH,
      LINK_REACH,
      ((at % 2) - 0.5) * LINK_REACH,
      ((at >> 1) - 0.5) * LINK_REACH,
    );
  const racket = (half: number): Shape => {
    const width = (2 * half) / RACKET_CELLS;
    const cell = (x: number): number[] => scan(given[5], width, CELL_HEIGHT, x, CELL_HEIGHT / 2);
    return { segments: spread(RACKET_CELLS, half - width / 2, cell) };
  };
  return {
    ...(redrawn.slice(0, 4).includes(true) && { link: given.slice(0, 4).flatMap(quarter) }),
    ...(redrawn[4] && { ball: { segments: scan(given[4], CELL_WIDTH, CELL_HEIGHT), weight: 1.2 } }),
    ...(redrawn[5] && { racket }),
  };
}
