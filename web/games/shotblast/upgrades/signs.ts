import type { Upgrade } from "../../../../assembly/games/shotblast/contract.ts";
import type { Hue } from "../../../../common/drawing/hues.ts";
import type { Shape } from "../../../tube/shape.ts";
import { polygon, SIGNS, strokes } from "../shapes.ts";

type Name = keyof typeof Upgrade;

/** In the order of `Upgrade`. One that improves a pick-up has that pick-up's hue. */
const LOOKS: Record<Name, [Hue, number[]]> = {
  broad: ["violet", [...SIGNS.wide, ...strokes("-9 8 9 8")]],
  sieve: ["lime", strokes("0 9 0 2, -9 -3 0 2 9 -3, -4 -9 0 2 4 -9")],
  hopper: ["green", strokes("-9 -8 9 -8 2 2 2 5 -2 5 -2 2 -9 -8, 0 9 0 9")],
  magnet: [
    "pink",
    strokes("-8 -8 -8 4 -4 8 4 8 8 4 8 -8 3 -8 3 3 -3 3 -3 -8 -8 -8, -8 -4 -3 -4, 3 -4 8 -4"),
  ],
  temper: ["yellow", strokes("3 -9 -6 2 -1 2 -3 9 6 -2 1 -2 3 -9")],
  sill: ["white", [...SIGNS.floor, ...strokes("-8 8 8 8")]],
  shrapnel: [
    "orange",
    [...polygon(3, 4), ...strokes("-4 -4 -8 -8, 4 -4 8 -8, -4 4 -8 8, 4 4 8 8")],
  ],
  spring: ["cyan", strokes("-8 -8 8 -8, 0 -8 5 -5 -5 -2 5 1 -5 4 0 7, -8 7 8 7")],
  caps: [
    "red",
    [...polygon(6, 16, -1, 3), ...strokes("2 -2 5 -6, 7 -8 7 -8, 9 -5 9 -5, 4 -9 4 -9")],
  ],
  feeder: ["lime", strokes("-6 -9 0 -4 6 -9, -6 -3 0 2 6 -3, -6 3 0 8 6 3")],
  baffles: ["white", strokes("-9 -8 -9 6 -4 6, 9 -8 9 6 4 6")],
  reclaimer: ["green", strokes("-6 -7 -6 4 -2 8 2 8 6 4 6 -8, 2 -4 6 -8 10 -4")],
  grinder: [
    "cyan",
    [
      ...polygon(7, 16, -2, 2),
      ...polygon(1.5, 6, -2, 2),
      ...strokes("3 -7 5 -10, 6 -5 9 -8, 8 -1 10 -2"),
    ],
  ],
  quench: ["yellow", strokes("0 -9 6 2 6 5 3 8 -3 8 -6 5 -6 2 0 -9")],
  piecework: ["yellow", [...polygon(9, 20), ...SIGNS.slag]],
  spare: ["pink", [...polygon(9, 20), ...strokes("-4 0 4 0, 0 -4 0 4")]],
};

export const UPGRADES = Object.entries(LOOKS).map(([key, [colour, segments]]) => ({
  name: `${key as Name}Name` as const,
  about: `${key as Name}About` as const,
  sign: { segments, colour, weight: 1.3 } satisfies Shape,
}));
