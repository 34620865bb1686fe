import { checkNumber } from "../../../common/base/checks.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { checkGrid, GRID_OPTIONS, type GridOptions } from "../checked/grid.ts";
import { checkOptions } from "../checked/kernel.ts";
import { checkOutlines } from "../checked/outlines.ts";
import { WORLD_LIMITS as LIMITS } from "./limits.ts";

/** A world's options, checked and with their defaults. */
export interface Settings extends GridOptions {
  radius: number;
  gravity: number;
  bounce: number;
  outlines: Float32Array[];
}

export function checkSettings(options: unknown): Settings {
  const given = checkOptions(options, [...GRID_OPTIONS, "radius", "gravity", "bounce", "outlines"]);
  const grid = checkGrid(given, LIMITS.cells);
  const width = grid.columns * grid.cellWidth;
  const height = grid.rows * grid.cellHeight;
  if (Math.max(width, height) > LIMITS.span * Math.min(grid.cellWidth, grid.cellHeight)) {
    const message = `the grid is more than ${LIMITS.span} times as long as a cell is thin`;
    throw new ArcadeError("too-large", message);
  }
  const { radius = 0, gravity = 0, bounce = 1, outlines = [] } = given;
  const strongest = LIMITS.gravity * grid.cellHeight;
  return {
    ...grid,
    radius: checkNumber("bad-setup", "radius", radius, 0, Math.min(width, height) / 2),
    gravity: checkNumber("bad-setup", "gravity", gravity, -strongest, strongest),
    bounce: checkNumber("bad-setup", "bounce", bounce, 0, 1),
    outlines: checkOutlines(outlines, 0),
  };
}
