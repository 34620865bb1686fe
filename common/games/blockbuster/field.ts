// Blockbuster's measures, as the core has them, for those who draw its field or stand in for it.

import {
  BRICK_WIDTH,
  FIELD_PERCENT,
  FIELD_WIDTH,
  SIDE_WIDTH,
} from "../../../assembly/games/blockbuster/contract.ts";
import { clamp } from "../../base/clamp.ts";

export const TO_TUBE = FIELD_PERCENT / 100;

/** In field units: the left side of a column, or the field's right edge. */
export function columnLeft(column: number): number {
  return clamp(SIDE_WIDTH + (column - 1) * BRICK_WIDTH, 0, FIELD_WIDTH);
}

/** How far the pallet's arc has fallen at `x` from its middle. */
export function sagOf(radius: number, x: number): number {
  return radius - Math.sqrt(Math.max(radius * radius - x * x, 0));
}
