// Canvases, with a fallback for browsers that have no OffscreenCanvas.

import { ArcadeError } from "../../worker/errors.ts";

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** Safari 16.2 has an OffscreenCanvas that gives no 2D context. */
function hasOffscreen(): boolean {
  return typeof OffscreenCanvas === "function" && "OffscreenCanvasRenderingContext2D" in globalThis;
}

/** The pen that draws on a canvas in the page. */
export function penFor(canvas: HTMLCanvasElement): Pen {
  const offscreen = hasOffscreen() && typeof canvas.transferControlToOffscreen === "function";
  return penOf(offscreen ? canvas.transferControlToOffscreen() : canvas, false);
}

/** The pen of a new, clear canvas that is not shown. */
export function scratchPen(width: number, height: number): Pen {
  if (hasOffscreen()) return penOf(new OffscreenCanvas(width, height), true);
  return penOf(Object.assign(document.createElement("canvas"), { width, height }), true);
}

/** Drawing from a canvas takes a snapshot of it each time, and drawing from a bitmap does not. */
export function imageOf({ canvas }: Pen): CanvasImageSource {
  return "transferToImageBitmap" in canvas ? canvas.transferToImageBitmap() : canvas;
}

function penOf(canvas: OffscreenCanvas | HTMLCanvasElement, alpha: boolean): Pen {
  const pen = (canvas as OffscreenCanvas).getContext("2d", { alpha });
  if (!pen) throw new ArcadeError("internal", "the browser gave no 2D canvas");
  return pen;
}
