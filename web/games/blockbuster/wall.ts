import {
  BRICK_HEIGHT,
  FIELD_LEFT,
  FIELD_TOP,
  STAGE_COLUMNS,
} from "../../../assembly/games/blockbuster/contract.ts";
import { clamp } from "../../../common/base/clamp.ts";
import type { Colour } from "../../../common/drawing/hues.ts";
import { hitsOf, kindOf } from "../../../common/games/blockbuster/brick-kinds.ts";
import { columnLeft, TO_TUBE } from "../../../common/games/blockbuster/field.ts";
import type { Placed } from "../../tube/backdrop.ts";
import type { Upcoming } from "../../tube/bakery.ts";
import { tinted } from "../../tube/shape.ts";
import { ARROWS, bodyOf, brickShape, looksLikeWall } from "./bricks.ts";

const columnX = (column: number): number => FIELD_LEFT + TO_TUBE * columnLeft(column);

export function isNarrow(x: number): boolean {
  return x < columnX(1) || x > columnX(STAGE_COLUMNS - 1);
}

const BODY_ALPHA = 0.34;

/** The colour of a stage's plain bricks, by their row. */
export type Paint = (row: number) => Colour;

/** The first stage of the path has little but plain bricks, so they are painted as its picture. */
export const SUNRISE: Paint = (row) => {
  if (row >= 24) return row >= 28 ? "blue" : "cyan";
  return row >= 19 ? "#ff7d5c" : row >= 14 ? "orange" : "#ffc266";
};

/** What stands in a cell. Bricks that are not numbered dim as they are hit. */
export function placeCell(cell: number, code: string, hits: number, paint?: Paint): Placed[] {
  const [column, row] = [cell % STAGE_COLUMNS, Math.floor(cell / STAGE_COLUMNS)];
  const x = (columnX(column) + columnX(column + 1)) / 2;
  const y = FIELD_TOP + (row + 0.5) * BRICK_HEIGHT * TO_TUBE;
  const plain = brickShape(code, hits, isNarrow(x));
  if (!plain) return [];
  const kind = kindOf(code);
  const shape = tinted(plain, kind === "oneHit" ? paint?.(row) : undefined);
  const worn = hitsOf(code) > 0 || kind === "solid" ? 0.9 : 0.55 + 0.45 * 0.7 ** hits;
  const placed = [{ shape, x, y, alpha: looksLikeWall(code) || kind === "refractor" ? 0.6 : worn }];
  const body = isNarrow(x) ? undefined : bodyOf(code, shape.colour);
  if (body) placed.unshift({ shape: body, x, y, alpha: BODY_ALPHA * worn });
  const arrow = ARROWS[kind];
  if (!arrow) return placed;
  const corner = columnX(kind === "launchRight" ? column + 1 : column);
  const tip = clamp(corner, columnX(1), columnX(STAGE_COLUMNS - 1));
  return [...placed, { shape: arrow, x: tip, y: y - 5, alpha: 1 }];
}

/** A brick as it stands between the side walls, and as it flashes when it goes. */
export function upcomingBrick(code: string): Upcoming {
  return (tube) => {
    for (const { shape } of placeCell(1, code, 0)) tube.stamp(shape, 0, 0);
    const flashed = hitsOf(code) > 1 ? undefined : brickShape(code);
    if (flashed) tube.stamp(flashed, 0, 0, 1, "bright");
  };
}
