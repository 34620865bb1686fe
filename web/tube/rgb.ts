// Colours as a pixel holds them: red in the lowest byte, then green and blue.

import { remembered } from "./shape.ts";
import { scratchPen } from "./surface.ts";

export const WHITE = 0xffffff;

/** Takes any CSS colour. */
export const rgbOf = remembered((css: string): number => {
  const pen = scratchPen(1, 1);
  pen.fillStyle = css;
  // A browser that resists fingerprinting scrambles pixels, but still spells out a plain colour.
  const hex = /^#(..)(..)(..)$/.exec(pen.fillStyle);
  if (hex) return Number.parseInt(hex[3] + hex[2] + hex[1], 16);
  pen.fillRect(0, 0, 1, 1);
  return new Int32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0] & WHITE;
});

/** Goes from one colour to another as `share` goes from 0 to 1. */
export function blend(from: number, to: number, share: number): number {
  const much = (share * 256) | 0;
  const little = 256 - much;
  const outer = Math.imul(from & 0xff00ff, little) + Math.imul(to & 0xff00ff, much);
  const middle = (from & 0xff00) * little + (to & 0xff00) * much;
  return ((outer >> 8) & 0xff00ff) | ((middle >> 8) & 0xff00);
}

/** From 0 to 1. */
export function lightnessOf(rgb: number): number {
  return (2 * (rgb & 255) + 5 * ((rgb >> 8) & 255) + ((rgb >> 16) & 255)) / 2040;
}
