import { type Colour, path, ring } from "phosphor-arcade/game";
import type { PickUp } from "./bed.ts";

const RING = ring(0, 0, 14);

/** Each pick-up has its own shape as well as its own colour. */
export const MARKS: Record<PickUp, { segments: number[]; colour: Colour }> = {
  shot: { segments: [...RING, -6, 0, 6, 0, 0, -6, 0, 6], colour: "white" },
  charge: {
    segments: path(0, -17, 4, -4, 17, 0, 4, 4, 0, 17, -4, 4, -17, 0, -4, -4, 0, -17),
    colour: "yellow",
  },
  heat: {
    segments: path(0, 15, -10, 9, -11, -1, -6, -8, -4, -2, 2, -17, 11, -1, 10, 9, 0, 15),
    colour: "orange",
  },
  drill: {
    segments: [...path(-7, 15, -7, -7, 0, -17, 7, -7, 7, 15, -7, 15), -7, 1, 7, -7, -7, 10, 7, 2],
    colour: "cyan",
  },
};

/** By kind of shot. */
export const SHOT_HUES: Colour[] = ["white", "orange", "cyan"];

export const BLOCK_HUES: Colour[] = ["green", "cyan", "blue", "violet", "pink", "red"];

/** A block cools towards green as it wears. `volleys` is its strength over the player's shots. */
export const hueOf = (volleys: number): Colour =>
  BLOCK_HUES[Math.min(Math.floor(volleys * 3), BLOCK_HUES.length - 1)];
