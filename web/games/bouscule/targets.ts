import { CELL_HEIGHT, CELL_WIDTH } from "../../../assembly/games/bouscule/contract.ts";
import type { Hue } from "../../../common/drawing/hues.ts";
import type { Patterns } from "../../../common/games/bouscule/board-rules.ts";
import type { Shape } from "../../tube/shape.ts";

/** Each has a silhouette of its own, and the dearer ones take more light. */
export const OUR_PATTERNS: Patterns = [
  [0x00, 0x00, 0x00, 0x3c, 0x3c, 0x00, 0x00, 0x00], // a stud
  [0x00, 0x00, 0xff, 0x00, 0x00, 0xff, 0x00, 0x00], // two rails
  [0x00, 0xff, 0x81, 0x81, 0x81, 0x81, 0xff, 0x00], // a frame
  [0x18, 0x18, 0x18, 0xff, 0xff, 0x18, 0x18, 0x18], // a cross
  [0x00, 0x18, 0x18, 0x3c, 0x3c, 0x7e, 0xff, 0xff], // a peak
  [0x18, 0x3c, 0x7e, 0xff, 0xff, 0x7e, 0x3c, 0x18], // a diamond
  [0xff, 0xff, 0x3c, 0x18, 0x18, 0x3c, 0xff, 0xff], // an hourglass
  [0xff, 0xff, 0xff, 0xc3, 0xc3, 0xff, 0xff, 0xff], // a safe
];

/** From the cheapest to the dearest, the hues run from cold to hot. */
export const TARGET_HUES: readonly Hue[] = [
  "blue",
  "cyan",
  "green",
  "lime",
  "yellow",
  "orange",
  "red",
  "pink",
];

/** The beam's round end adds about this much to each end of a run. */
const OVERRUN = 0.55;

/** The beam scans a pattern a row at a time, and lights each run of dots. It fills this box. */
export function scan(
  rows: readonly number[],
  width: number,
  height: number,
  x = 0,
  y = 0,
): number[] {
  return rows.flatMap((byte, row) =>
    [...byte.toString(2).padStart(8, "0").matchAll(/1+/g)].flatMap(({ index, 0: run }) => {
      const along = (dots: number): number => x + ((dots - 4) * width) / 8;
      const level = y + ((row - 3.5) * height) / 8;
      return [along(index) + OVERRUN, level, along(index + run.length) - OVERRUN, level];
    }),
  );
}

export function targetShape(rows: readonly number[], index: number): Shape {
  const segments = scan(rows, CELL_WIDTH - 2, CELL_HEIGHT - 2.6);
  return { segments, weight: 0.85, glow: 0.45, colour: TARGET_HUES[index] };
}
