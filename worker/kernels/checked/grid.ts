import { Edge } from "../../../assembly/core/contract.ts";
import { checkChoice, checkInteger, checkList, checkNumber } from "../../../common/base/checks.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import type { EdgeName } from "../types.ts";

export const GRID_OPTIONS = ["columns", "rows", "cellWidth", "cellHeight", "tunnelling", "open"];
const EDGES: EdgeName[] = ["left", "right", "top", "bottom"];

export interface GridOptions {
  columns: number;
  rows: number;
  cellWidth: number;
  cellHeight: number;
  tunnelling: boolean;
  /** `Edge`s, as bits. */
  open: number;
}

/** The options that `createBalls` and `createWorld` share. */
export function checkGrid(
  given: Record<string, unknown>,
  longestSide: number,
  mostCells: number,
): GridOptions {
  const columns = checkInteger("bad-setup", "columns", given.columns, 1, longestSide);
  const rows = checkInteger("bad-setup", "rows", given.rows, 1, longestSide);
  if (columns * rows > mostCells) {
    const message = `the grid has ${columns * rows} cells, and the limit is ${mostCells}`;
    throw new ArcadeError("too-large", message);
  }
  const cellWidth = checkNumber("bad-setup", "cellWidth", given.cellWidth, 0.01, 10_000);
  const cellHeight = checkNumber("bad-setup", "cellHeight", given.cellHeight, 0.01, 10_000);
  const { tunnelling: inset = false, open: edges = [] } = given;
  const tunnelling = checkChoice("bad-setup", "tunnelling", inset, [true, false]);
  let open = 0;
  for (const edge of checkList("bad-setup", "open", edges, 0, EDGES.length)) {
    open |= Edge[checkChoice("bad-setup", "an open edge", edge, EDGES)];
  }
  return { columns, rows, cellWidth, cellHeight, tunnelling, open };
}
