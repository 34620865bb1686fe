import type { Hue } from "../../common/drawing/hues.ts";
import { type Shape, tinted } from "../tube/shape.ts";
import type { Tube } from "../tube/tube.ts";

const PIP: Shape = { segments: [0, -3.5, 0, 3.5], weight: 2, glow: 0.5 };
const PIP_PITCH = 8;

/** A meter of `count` strokes from x rightwards, of which the first `lit` are bright. */
export function drawPips(
  tube: Tube,
  x: number,
  y: number,
  count: number,
  lit: number,
  hue?: Hue,
): void {
  for (let pip = 0; pip < count; pip++) {
    tube.stamp(tinted(PIP, hue), x + pip * PIP_PITCH, y, pip < lit ? 1 : 0.18);
  }
}
