// The colours of the arcade rules, and how a piece breaks.

import {
  firstPoseOf,
  Piece,
  POSES,
  SwarfShape,
} from "../../../../assembly/games/swarf/contract.ts";
import type { Hue } from "../../../../common/drawing/hues.ts";
import type { Effect } from "../../../tube/effects.ts";
import { remembered, type Shape, tinted } from "../../../tube/shape.ts";

/** Red is kept for what must be dodged, and green for what should be caught. */
export const PIECE_HUES: Record<Piece, Hue> = {
  [Piece.wingNut]: "yellow",
  [Piece.hexNut]: "cyan",
  [Piece.bolt]: "blue",
  [Piece.washer]: "white",
  [Piece.lockNut]: "violet",
  [Piece.screw]: "orange",
  [Piece.spring]: "lime",
  [Piece.rivet]: "pink",
  [Piece.capNut]: "violet",
  [Piece.starWasher]: "orange",
  [Piece.coupling]: "pink",
  [Piece.cog]: "yellow",
  [Piece.nozzle]: "pink",
  [Piece.saw]: "white",
  [Piece.hammer]: "orange",
  [Piece.hopper]: "violet",
};

const run = (first: SwarfShape, count: number, hue: Hue): [SwarfShape, Hue][] =>
  Array.from({ length: count }, (_, at) => [first + at, hue]);

const SHAPE_HUES = new Map([
  ...Object.entries(PIECE_HUES).flatMap(([piece, hue]) => run(firstPoseOf(+piece), POSES, hue)),
  ...run(SwarfShape.curl0, POSES, "red"),
  ...run(SwarfShape.spark, 1, "red"),
  ...run(SwarfShape.spanner, 1, "green"),
  ...run(SwarfShape.shield, SwarfShape.spare - SwarfShape.shield + 1, "green"),
]);

/** The driver and its pins keep the finish's own light. */
export function inHue(outlines: readonly Shape[], shape: SwarfShape): Shape {
  return tinted(outlines[shape], SHAPE_HUES.get(shape));
}

const SHATTER_STAGES = 7;

/** Each line moves away from the middle, the odd ones further, and shrinks as it goes. */
const shattered = remembered(({ segments, colour }: Shape): Shape[] =>
  Array.from({ length: SHATTER_STAGES }, (_, stage) => {
    const gone = (stage + 1) / SHATTER_STAGES;
    const ends = Array.from(segments, (end, at) => {
      const middle = (end + segments[at ^ 2]) / 2;
      const flung = 1 + Math.sqrt(gone) * (0.9 + 0.5 * ((at >> 2) % 3));
      return middle * flung + (end - middle) * (1 - 0.7 * gone);
    });
    return { segments: ends, colour, weight: 1.4, fleeting: true };
  }),
);

/** Unlike `breakUp` it is one stamp with no glow, so many pieces can break at once. */
export function shatter(shape: Shape, x: number, y: number): Effect {
  const stages = shattered(shape);
  return {
    lasts: 360,
    draw(tube, age, still) {
      const stage = stages[still ? 0 : Math.floor(age * SHATTER_STAGES)];
      tube.stamp(stage, x, y, still ? 0.7 : 2 * (1 - age), "ghost");
    },
  };
}
