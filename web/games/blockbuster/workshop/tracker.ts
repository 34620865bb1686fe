// Works out, from a game's events, which of a stage's bricks the ball has reached.

import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  FIELD_LEFT,
  FIELD_TOP,
  SIDE_WIDTH,
  STAGE_COLUMNS,
  STAGE_ROWS,
} from "../../../../assembly/games/blockbuster/contract.ts";
import { kindOf } from "../../../../common/games/blockbuster/brick-kinds.ts";
import { TO_TUBE } from "../../../../common/games/blockbuster/field.ts";
import type { GameEvent } from "../../../../common/games/types.ts";
import type { Level } from "../../../workshop/kind.ts";

/** A hit is on a brick's edge, which may be its neighbour's too. This is in field units. */
const EDGE = 0.05;

export function trackStage({ rows }: Level): (event: GameEvent) => number[] {
  const standing = [...rows.join("")];
  return ({ type, x, y, value }) => {
    if (type !== "hit" && type !== "bust") return [];
    const code = String.fromCharCode(value);
    if (type === "hit") return cellsAround(x, y, EDGE, EDGE).filter((at) => standing[at] === code);
    // A mine takes its neighbours with it.
    const [across, down] = kindOf(code) === "mine" ? [BRICK_WIDTH / 2 + 1, BRICK_HEIGHT] : [0, 0];
    const gone = cellsAround(x, y, across, down);
    for (const cell of gone) standing[cell] = " ";
    return gone;
  };
}

/** The cells within reach of a point on the tube. */
function cellsAround(tubeX: number, tubeY: number, across: number, down: number): number[] {
  const [x, y] = [(tubeX - FIELD_LEFT) / TO_TUBE, (tubeY - FIELD_TOP) / TO_TUBE];
  const columnAt = (x: number): number => Math.floor((x - SIDE_WIDTH) / BRICK_WIDTH) + 1;
  const rowAt = (y: number): number => Math.floor(y / BRICK_HEIGHT);
  const [left, right] = [Math.max(columnAt(x - across), 0), columnAt(x + across)];
  const [top, bottom] = [Math.max(rowAt(y - down), 0), rowAt(y + down)];
  const cells: number[] = [];
  for (let row = top; row <= Math.min(bottom, STAGE_ROWS - 1); row++) {
    for (let column = left; column <= Math.min(right, STAGE_COLUMNS - 1); column++) {
      cells.push(row * STAGE_COLUMNS + column);
    }
  }
  return cells;
}
