// How dots look, by how many there are. A few are bold balls with long tails. A storm is fine
// sparks with short ones, or it would wash the picture out.

import { clamp } from "../../common/base/clamp.ts";

export interface Exposure {
  /** In units, for dots that ask for no size. At 0 they are sparks. */
  radius: number;
  /** From 0 to 1. */
  brightness: number;
  /** The ticks in which a tail fades away. */
  tail: number;
}

/** Up to this many are balls. Sparks are hard to see without their tails, so then more are. */
const MOST_BALLS = 2000;
const MOST_BALLS_WITHOUT_TAILS = 15_000;
/** A ball's radius, in units: for this many and fewer, and at its smallest. */
const FEW = 200;
const [BOLD_RADIUS, LEAST_RADIUS] = [1.5, 0.7];
/** More than this are dimmed. */
const BRIGHT_DOTS = 3000;
const [SHORTEST_TAIL, LONGEST_TAIL] = [3, 7];

/** `largest` is the greatest radius that any of the dots asks for. */
export function exposureFor(crowd: number, persists: boolean, largest = 0): Exposure {
  const share = FEW / Math.max(crowd, FEW);
  const areBalls = crowd <= (persists ? MOST_BALLS : MOST_BALLS_WITHOUT_TAILS);
  return {
    radius: areBalls ? Math.max(BOLD_RADIUS * share ** 0.3, LEAST_RADIUS) : 0,
    brightness: persists ? Math.min((BRIGHT_DOTS / crowd) ** 0.25, 1) : 1,
    // Large balls that follow each other would merge into a pipe.
    tail: Math.max(LONGEST_TAIL * Math.min(share ** 0.17, BOLD_RADIUS / largest), SHORTEST_TAIL),
  };
}

/** One picture lights about this many pixels at most, unless its dots alone take more. */
const MOST_LIT = 100_000;
/** A ball's pixels are lit several at once, for this share of a spark's cost each. */
const BALL_PIXEL_COST = 1 / 6;

/** At how many steps to light each of `crowd` paths, for an unbroken tail. Lengths are in pixels. */
export function stepsFor(crowd: number, radius: number, path: number): number {
  const cost = 1 + BALL_PIXEL_COST * (2 * radius) ** 2;
  const wanted = Math.ceil(path / Math.max(radius / 2, 1));
  return clamp(Math.floor(MOST_LIT / (crowd * cost)), 1, Math.max(wanted, 1));
}
