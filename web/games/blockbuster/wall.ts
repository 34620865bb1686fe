import {
  BRICK_HEIGHT,
  FIELD_LEFT,
  FIELD_TOP,
  STAGE_COLUMNS,
} from "../../../assembly/games/blockbuster/contract.ts";
import { clamp } from "../../../common/base/clamp.ts";
import { hitsOf, kindOf } from "../../../common/games/blockbuster/brick-kinds.ts";
import { columnLeft, TO_TUBE } from "../../../common/games/blockbuster/field.ts";
import type { Placed } from "../../tube/backdrop.ts";
import { ARROWS, brickShape, looksLikeWall } from "./bricks.ts";

const columnX = (column: number): number => FIELD_LEFT + TO_TUBE * columnLeft(column);

export function isNarrow(x: number): boolean {
  return x < columnX(1) || x > columnX(STAGE_COLUMNS - 1);
}

/** What stands in a cell. Bricks that are not numbered dim as they are hit. */
export function placeCell(cell: number, code: string, hits: number): Placed[] {
  const column = cell % STAGE_COLUMNS;
  const x = (columnX(column) + columnX(column + 1)) / 2;
  const y = FIELD_TOP + (Math.floor(cell / STAGE_COLUMNS) + 0.5) * BRICK_HEIGHT * TO_TUBE;
  const shape = brickShape(code, hits, isNarrow(x));
  if (!shape) return [];
  const kind = kindOf(code);
  const worn = hitsOf(code) > 0 || kind === "solid" ? 0.9 : 0.55 + 0.45 * 0.7 ** hits;
  const placed = [{ shape, x, y, alpha: looksLikeWall(code) || kind === "refractor" ? 0.6 : worn }];
  const arrow = ARROWS[kind];
  if (!arrow) return placed;
  const corner = columnX(kind === "launchRight" ? column + 1 : column);
  const tip = clamp(corner, columnX(1), columnX(STAGE_COLUMNS - 1));
  return [...placed, { shape: arrow, x: tip, y: y - 5, alpha: 1 }];
}
