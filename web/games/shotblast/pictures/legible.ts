// A workpiece's cell is either there or not, and lies under rust. Thin or faint ink would be lost.

import { lightnessOf } from "../../../tube/rgb.ts";

export type Pixels = Pick<ImageData, "data" | "width">;

const CHANNELS = [0, 1, 2];
const ALPHA = 3;
/** A shape that fills less of its box than this is too small to stand alone, and gets a ground. */
const LEAST_FILL = 0.35;
/** A shape has half-clear pixels only at its edge. More than this share of its own are shading. */
const MOST_SOFT = 0.5;
/** The grounds for dark ink and for light. */
const PAPER = [240, 236, 224];
const SLATE = [40, 46, 56];
/** The lightest and the darkest pixel are drawn this far apart, out of 1. */
const LEAST_CONTRAST = 0.5;
/** Any less is a plain colour, with the noise of its compression. */
const PLAIN_CONTRAST = 0.015;

/** Returns a copy in which each pixel is solid or clear, or nothing if all are clear. */
export function legible({ data, width }: Pixels): Pixels | undefined {
  const pixels = Array.from({ length: data.length / 4 }, (_, at) => [
    ...data.subarray(4 * at, 4 * at + 4),
  ]);
  const strongest = pixels.reduce((most, pixel) => Math.max(most, pixel[ALPHA]), 0);
  if (strongest === 0) return undefined;
  const covers = pixels.map((pixel) => pixel[ALPHA] / strongest);
  const solid = covers.filter((cover) => cover >= 0.9).length;
  const soft = covers.filter((cover) => cover > 0).length - solid;
  const isShape = solid >= LEAST_FILL * pixels.length && soft <= MOST_SOFT * solid;
  const drawn = isShape
    ? pixels.map((pixel, at) => [...pixel.slice(0, ALPHA), covers[at] >= 0.5 ? 255 : 0])
    : onGround(pixels, covers);
  return { data: Uint8ClampedArray.from(withContrast(drawn).flat()), width };
}

function onGround(pixels: number[][], covers: number[]): number[][] {
  const lead = pixels.reduce((sum, pixel, at) => sum + covers[at] * (lightness(pixel) - 0.5), 0);
  const ground = lead < 0 ? PAPER : SLATE;
  return pixels.map((pixel, at) => {
    // The root brings out a line that is thinner than a cell.
    const cover = Math.sqrt(covers[at]);
    return [...ground.map((level, channel) => level + cover * (pixel[channel] - level)), 255];
  });
}

/** Spreads a pale picture towards black, and a dark one towards white. */
function withContrast(pixels: number[][]): number[][] {
  const solid = pixels.filter((pixel) => pixel[ALPHA] > 0);
  const [darkest, lightest] = rangeOf(solid.map(lightness));
  const contrast = lightest - darkest;
  // Strong colours tell apart what is equally light.
  const isColourful = CHANNELS.some((channel) => {
    const [least, most] = rangeOf(solid.map((pixel) => pixel[channel]));
    return most - least >= 255 * LEAST_CONTRAST;
  });
  if (isColourful || contrast < PLAIN_CONTRAST) return pixels;
  const fixed = darkest + lightest > 1 ? lightest : darkest;
  return pixels.map((pixel) => {
    // Each channel moves alike, so that hues stay as they are.
    const shift = 255 * (lightness(pixel) - fixed) * (LEAST_CONTRAST / contrast - 1);
    return [...CHANNELS.map((channel) => pixel[channel] + shift), pixel[ALPHA]];
  });
}

function rangeOf(levels: number[]): number[] {
  return [Math.min, Math.max].map((pick) => levels.reduce((one, other) => pick(one, other)));
}

function lightness([red, green, blue]: number[]): number {
  return lightnessOf(red | (green << 8) | (blue << 16));
}
