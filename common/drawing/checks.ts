// Checks the arguments of a `DrawingTube`.

import { BALL_SIZE } from "../../assembly/core/contract.ts";
import { checkInteger, checkList, checkNumber, checkObject } from "../base/checks.ts";
import { ArcadeError, quote } from "../base/errors.ts";
import { type Colour, HUES } from "./hues.ts";
import type { DotStyle, Grid, Pose, Segments } from "./types.ts";

/** A shape is baked into a canvas of its own, so it cannot be much larger than the tube. */
const FURTHEST = 2000;
const FAR = 1e6;
const MOST_DOTS = 1_000_000;
const MOST_DOT_SIZE = 16;
const MOST_CELLS = 1 << 20;
const LARGEST_BURST = 200;

export function checkPlace(x: number, y: number): void {
  checkNumber("bad-input", "x", x, -FAR, FAR);
  checkNumber("bad-input", "y", y, -FAR, FAR);
}

const HUE_NAMES = Object.keys(HUES);

export function checkColour(colour: Colour | undefined): Colour | undefined {
  if (colour === undefined || HUE_NAMES.includes(colour)) return colour;
  if (/^#[\da-f]{6}$/i.test(colour)) return colour;
  const wanted = `#rrggbb or one of ${HUE_NAMES.join(", ")}`;
  throw new ArcadeError("bad-input", `colour must be ${wanted}, not ${quote(colour)}`);
}

/** Returns the furthest that they go from their origin, along either axis. */
export function checkSegments(segments: Segments): number {
  if (typeof segments !== "object" || segments?.length % 4 !== 0) {
    throw new ArcadeError("bad-input", "segments must be a list with 4 numbers for each segment");
  }
  let reach = 0;
  for (let at = 0; at < segments.length; at++) {
    const value = segments[at];
    if (typeof value !== "number" || !(Math.abs(value) <= FURTHEST)) {
      checkNumber("bad-input", `segments[${at}]`, value, -FURTHEST, FURTHEST);
    }
    reach = Math.max(reach, Math.abs(value));
  }
  return reach;
}

export type FullPose = Required<Omit<Pose, "colour" | "id">> & Pick<Pose, "colour" | "id">;

/** Fills in the defaults. `reach` is what `checkSegments` gave for the shape. */
export function checkPose(pose: Pose, reach: number): FullPose {
  const { x = 0, y = 0, angle = 0, scale = 1, alpha = 1, colour, bright = false, id } = pose;
  checkPlace(x, y);
  checkNumber("bad-input", "angle", angle, -FAR, FAR);
  if (scale !== 1) checkNumber("bad-input", "scale", scale, 0, FURTHEST / reach);
  checkNumber("bad-input", "alpha", alpha, 0, 1);
  if (id !== undefined) checkNumber("bad-input", "id", id, 0, 2 ** 24);
  return { x, y, angle, scale, alpha, colour: checkColour(colour), bright, id };
}

export function checkDots(
  records: ArrayLike<number>,
  { colour, alpha = 1, size }: DotStyle = {},
): DotStyle {
  if (typeof records !== "object" || records?.length % BALL_SIZE !== 0) {
    throw new ArcadeError("bad-input", "dots must be a list with 4 numbers for each dot");
  }
  checkNumber("bad-input", "the number of dots", records.length / BALL_SIZE, 0, MOST_DOTS);
  return {
    colour: checkColour(colour),
    alpha: checkNumber("bad-input", "alpha", alpha, 0, 1),
    size: size === undefined ? size : checkNumber("bad-input", "size", size, 0, MOST_DOT_SIZE),
  };
}

export function checkCells(
  values: ArrayLike<number>,
  grid: Grid,
  colours: readonly Colour[],
): Grid & { colours: Colour[] } {
  const { columns, cellWidth, cellHeight } = checkObject("bad-input", "the grid", grid);
  checkInteger("bad-input", "the number of cells", values?.length, 0, MOST_CELLS);
  return {
    columns: checkInteger("bad-input", "columns", columns, 1, MOST_CELLS),
    cellWidth: checkNumber("bad-input", "cellWidth", cellWidth, 0.01, FAR),
    cellHeight: checkNumber("bad-input", "cellHeight", cellHeight, 0.01, FAR),
    colours: checkList("bad-input", "colours", colours, 1, 255).map(
      (colour) => checkColour((colour ?? "none") as Colour) as Colour,
    ),
  };
}

export function checkWriting(x: number, y: number, size: number, colour?: Colour): void {
  checkPlace(x, y);
  checkNumber("bad-input", "size", size, 4, 200);
  checkColour(colour);
}

export function checkBurst(x: number, y: number, radius: number, colour?: Colour): void {
  checkPlace(x, y);
  checkNumber("bad-input", "radius", radius, 1, LARGEST_BURST);
  checkColour(colour);
}
