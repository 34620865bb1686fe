// What the two brick games draw alike.

import { path } from "../../common/drawing/paths.ts";
import type { Effect } from "../tube/effects.ts";
import type { Shape } from "../tube/shape.ts";

export const BALL_MARK = "M6 1a5 5 0 100 10A5 5 0 006 1z";

/** A dot within the outline fills the ball, so that it stands out among lines. */
export function solidBall({ segments }: Shape): Shape {
  const inner = Array.from(segments, (value) => value * 0.4);
  return { segments: [...Array.from(segments), ...inner], weight: 1.1 };
}

export function box(left: number, top: number, right: number, bottom: number): number[] {
  return path(left, top, right, top, right, bottom, left, bottom, left, top);
}

/** The segments that `make` gives for each of `count` places, spread evenly from -reach to reach. */
export function spread(count: number, reach: number, make: (at: number) => number[]): number[] {
  const place = (index: number): number =>
    count > 1 ? ((2 * index) / (count - 1) - 1) * reach : 0;
  return Array.from({ length: count }, (_, index) => make(place(index))).flat();
}

/** A shape that lights up and fades where it stands. */
export function flash(shape: Shape, x: number, y: number, lasts = 220): Effect {
  return {
    lasts,
    draw: (tube, age, still) => tube.stamp(shape, x, y, still ? 0.5 : 1 - age, "bright"),
  };
}
