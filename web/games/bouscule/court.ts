// Where things stand on the tube: the targets, and the frame of rings around them.

import { TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import {
  BOARD_COLUMNS,
  CEILING_ROW,
  CELL_HEIGHT,
  CELL_WIDTH,
  COURT_LEFT,
  COURT_TOP,
  COURT_WIDTH,
  FIRST_ROW,
} from "../../../assembly/games/bouscule/contract.ts";
import { path } from "../../../common/drawing/paths.ts";
import { type Patterns, TARGET_COUNT } from "../../../common/games/bouscule/board-rules.ts";
import type { Placed } from "../../tube/backdrop.ts";
import type { Shape } from "../../tube/shape.ts";
import { box, spread } from "../court.ts";
import { targetShape } from "./targets.ts";

const COURT_HEIGHT = 434;
/** Half a ring, and half of each of its flat sides. */
const R = 7;
const FLAT = 4;
const ACROSS = COURT_WIDTH / 2 + R + 2;
const DOWN = COURT_HEIGHT / 2 + R + 2;

const RING = [
  ...path(
    -FLAT,
    -R,
    FLAT,
    -R,
    R,
    -FLAT,
    R,
    FLAT,
    FLAT,
    R,
    -FLAT,
    R,
    -R,
    FLAT,
    -R,
    -FLAT,
    -FLAT,
    -R,
  ),
  ...box(-2, -2, 2, 2),
];

/** A chain around the court. `link` is the segments of each link. */
export function frameOf(link = RING): Placed[] {
  const at = (x: number, y: number): number[] =>
    link.map((value, end) => value + (end % 2 ? y : x));
  const style = { weight: 0.6, glow: 0.4 };
  const lintel: Shape = { segments: spread(27, ACROSS, (x) => at(x, 0)), ...style };
  const post: Shape = { segments: spread(25, DOWN - DOWN / 13, (y) => at(0, y)), ...style };
  const middle = { x: TUBE_WIDTH / 2, y: COURT_TOP + COURT_HEIGHT / 2, alpha: 0.55 };
  return [-1, 1].flatMap((side) => [
    { ...middle, shape: lintel, y: middle.y + side * DOWN },
    { ...middle, shape: post, x: middle.x + side * ACROSS },
  ]);
}

/** The cell of the board that a point on the tube lies in. */
export function cellAt(x: number, y: number): number {
  const row = Math.floor((y - COURT_TOP) / CELL_HEIGHT) - (FIRST_ROW - CEILING_ROW);
  return row * BOARD_COLUMNS + Math.floor((x - COURT_LEFT) / CELL_WIDTH);
}

/** Returns what stands in a cell, for a set's patterns. */
export function targetPlacer(patterns: Patterns): (cell: number, code: string) => Placed[] {
  const shapes = patterns.slice(0, TARGET_COUNT).map(targetShape);
  return (cell, code) => {
    if (code === "0") return [];
    const row = Math.floor(cell / BOARD_COLUMNS) + FIRST_ROW - CEILING_ROW;
    const x = COURT_LEFT + ((cell % BOARD_COLUMNS) + 0.5) * CELL_WIDTH;
    return [{ shape: shapes[+code - 1], x, y: COURT_TOP + (row + 0.5) * CELL_HEIGHT, alpha: 1 }];
  };
}
