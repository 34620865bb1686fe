// Numbers in seven segments.

import type { Place } from "./panel-canvas.ts";

/** The lit segments of each digit: top is bit 0, then clockwise, and the middle is bit 6. */
const LIT = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];

const LYING = "l1.3-1.3h5.6l1.3 1.3-1.3 1.3h-5.6z";
const STANDING = "l1.3 1.3v5.6l-1.3 1.3-1.3-1.3v-5.6z";
const SEGMENTS = [
  `M1.7 1.3${LYING}`,
  `M10.3 1.7${STANDING}`,
  `M10.3 10.7${STANDING}`,
  `M1.7 19.3${LYING}`,
  `M1.3 10.7${STANDING}`,
  `M1.3 1.7${STANDING}`,
  `M1.7 10.3${LYING}`,
];
const PITCH = 14;
const HEIGHT = 20.6;
/** How far the top of a digit leans to the right of its foot. */
const LEAN = 2.2;

/** How much shows of a segment or a mark that is off. */
export const UNLIT_ALPHA = 0.09;

const paths = new Map<number, Path2D>();

function pathOf(segments: number): Path2D {
  const path =
    paths.get(segments) ?? new Path2D(SEGMENTS.filter((_, at) => segments & (1 << at)).join(""));
  paths.set(segments, path);
  return path;
}

/** Fills a place with digits and spaces. The more there are, the narrower each is. */
export function drawDigits(pen: CanvasRenderingContext2D, digits: string, place: Place): void {
  pen.translate(place.x, place.y);
  pen.scale(place.width / (digits.length * PITCH), place.height / HEIGHT);
  pen.transform(1, 0, -LEAN / HEIGHT, 1, LEAN, 0);
  for (const digit of digits) {
    const lit = digit === " " ? 0 : LIT[Number(digit)];
    pen.globalAlpha = UNLIT_ALPHA;
    pen.fill(pathOf(LIT[8] - lit));
    pen.globalAlpha = 1;
    pen.fill(pathOf(lit));
    pen.translate(PITCH, 0);
  }
}
