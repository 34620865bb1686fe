// Canvases, with a fallback for browsers that have no OffscreenCanvas.

import { ArcadeError } from "../../common/base/errors.ts";

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

/** Safari 16.2 has an OffscreenCanvas that gives no 2D context. */
function hasOffscreen(): boolean {
  return typeof OffscreenCanvas === "function" && "OffscreenCanvasRenderingContext2D" in globalThis;
}

/**
 * The pen of a canvas in the page, and that of an OffscreenCanvas to draw its picture on. The canvas
 * is not transferred: Chromium would then lose some pictures, and no callback would show it.
 */
export function pensFor(canvas: HTMLCanvasElement): { page: Pen; offscreen: Pen } {
  const page = penOf(canvas, false);
  return { page, offscreen: hasOffscreen() ? penOf(new OffscreenCanvas(1, 1), false) : page };
}

/** The pen of a clear canvas that is not shown. Using the `last` one again halves a bake's cost. */
export function scratchPen(width: number, height: number, last?: Pen): Pen {
  // Without bitmaps a canvas is itself the sprite, and cannot be used again.
  const canvas = hasOffscreen()
    ? (last?.canvas ?? new OffscreenCanvas(width, height))
    : document.createElement("canvas");
  return penOf(Object.assign(canvas, { width, height }), true);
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
