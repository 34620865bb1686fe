import { PICTURE_COLOURS } from "../../../../assembly/games/shotblast/contract.ts";
import { INKS, type Picture } from "../../../../common/formats/picture.ts";
import type { Pixels } from "./legible.ts";

const CHANNELS = [0, 1, 2];
const ALPHA = 3;

/** Pixels that will share a colour, and the channel in which they differ most from it. */
interface Group {
  pixels: number[];
  mean: number[];
  channel: number;
  error: number;
}

/** Gives a picture few colours, by splitting the group that fits worst at its mean. */
export function quantise({ data, width }: Pixels): Picture {
  const groupOf = (pixels: number[]): Group => {
    const sum = (each: (pixel: number) => number): number =>
      pixels.reduce((total, pixel) => total + each(pixel), 0);
    const mean = CHANNELS.map((at) => sum((pixel) => data[4 * pixel + at]) / (pixels.length || 1));
    const errors = CHANNELS.map((at) => sum((pixel) => (data[4 * pixel + at] - mean[at]) ** 2));
    const error = Math.max(...errors);
    return { pixels, mean, channel: errors.indexOf(error), error };
  };
  const inks = Array<string>(data.length / 4).fill(INKS[0]);
  const groups = [groupOf([...inks.keys()].filter((pixel) => data[4 * pixel + ALPHA] >= 128))];
  while (groups.length < PICTURE_COLOURS && groups[0].error > 0) {
    const { pixels, mean, channel } = groups.shift() as Group;
    const isLow = (pixel: number): boolean => data[4 * pixel + channel] < mean[channel];
    groups.push(groupOf(pixels.filter(isLow)), groupOf(pixels.filter((pixel) => !isLow(pixel))));
    groups.sort((one, other) => other.error - one.error);
  }
  groups.forEach(({ pixels }, colour) => {
    for (const pixel of pixels) inks[pixel] = INKS[colour + 1];
  });
  return {
    colours: groups.map(({ mean }) => `#${mean.map(hexOf).join("")}`),
    rows: inks.join("").match(new RegExp(`.{${width}}`, "g")) as string[],
  };
}

function hexOf(level: number): string {
  return Math.round(level).toString(16).padStart(2, "0");
}
