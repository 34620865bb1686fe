// Colours as a pixel holds them: red in the lowest byte, then green and blue.

import { remembered } from "./shape.ts";
import { scratchPen } from "./surface.ts";

export const OPAQUE = 0xff << 24;

/** Takes any CSS colour. */
export const rgbOf = remembered((css: string): number => {
  const pen = scratchPen(1, 1);
  pen.fillStyle = css;
  // A browser that resists fingerprinting scrambles pixels, but still spells out a plain colour.
  const hex = /^#(..)(..)(..)$/.exec(pen.fillStyle);
  if (hex) return Number.parseInt(hex[3] + hex[2] + hex[1], 16);
  pen.fillRect(0, 0, 1, 1);
  return new Int32Array(pen.getImageData(0, 0, 1, 1).data.buffer)[0] & ~OPAQUE;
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

/** Adds light to a pixel, and stops each channel at its brightest. */
export function brighten(pixel: number, light: number): number {
  // The lowest bit of each byte is given up, to catch the carry from the byte below.
  const sum = ((pixel & 0xfefefe) + (light & 0xfefefe)) | 0;
  const carries = sum & 0x1010100;
  return sum | (carries - (carries >> 8)) | (0xff << 24);
}
