// Things that appear for a moment and decide nothing.

import type { Colour } from "../../common/drawing/hues.ts";
import { remembered, type Shape, tinted } from "./shape.ts";
import { write } from "./text.ts";
import type { Tube } from "./tube.ts";

export interface Effect {
  /** In milliseconds. */
  lasts: number;
  /** `age` runs from 0 to 1. With `still`, nothing may move or fade. */
  draw(tube: Tube, age: number, still: boolean): void;
}

/** A burst grows through this many shapes. */
const BURST_STAGES = 10;

const easeOut = (age: number): number => 1 - (1 - age) ** 3;

const burstsOf = remembered((radius: number): Shape[] => {
  const rays = radius < 12 ? 6 : 12;
  return Array.from({ length: BURST_STAGES }, (_, stage) => {
    const grown = (stage + 1) / BURST_STAGES;
    const segments = Array.from({ length: rays }, (_, ray) => {
      const angle = (2 * Math.PI * ray) / rays;
      const outer = radius * grown * (ray % 2 ? 0.74 : 1);
      const inner = outer * (0.15 + 0.5 * grown);
      return [inner, outer].flatMap((reach) => [Math.sin(angle) * reach, Math.cos(angle) * reach]);
    });
    return { segments: segments.flat(), weight: 0.85, fleeting: true };
  });
});

export function burst(x: number, y: number, radius: number, colour?: Colour): Effect {
  const stages = burstsOf(radius);
  // Bricks burst by the dozen, and a line without its glow costs a third as much.
  const tone = colour && radius < 20 ? "ghost" : "lit";
  return {
    lasts: 160 + radius * 10,
    draw(tube, age, still) {
      const stage = Math.floor((still ? 1 : easeOut(age)) * (BURST_STAGES - 0.001));
      tube.stamp(tinted(stages[stage], colour), x, y, still ? 1 : 2 * (1 - age), tone);
    },
  };
}

const stickOf = remembered(
  (half: number): Shape => ({ segments: [-half, 0, half, 0], fleeting: true }),
);

/** A shape comes apart into its own lines, which fly up and away. */
export function breakUp({ segments, colour }: Shape, x: number, y: number): Effect {
  const flights = Array.from({ length: segments.length / 4 }, (_, piece) => {
    const [x1, y1, x2, y2] = [0, 1, 2, 3].map((end) => segments[piece * 4 + end]);
    const [fromX, fromY] = [(x1 + x2) / 2, (y1 + y2) / 2];
    return {
      stick: tinted(stickOf(Math.round(Math.hypot(x2 - x1, y2 - y1) / 2) || 1), colour),
      fromX,
      fromY,
      angle: Math.atan2(y2 - y1, x2 - x1),
      dx: fromX * 4 + (Math.random() - 0.5) * 70,
      dy: fromY * 1.5 - 20 - Math.random() * 60,
      spin: (Math.random() - 0.5) * 12,
    };
  });
  return {
    lasts: 1400,
    draw(tube, age, still) {
      // Even a still wreck is a little out of true, or it would look whole.
      const flown = still ? 0.06 : easeOut(age);
      const alpha = still ? 0.7 : 1.6 * (1 - age);
      for (const { stick, fromX, fromY, angle, dx, dy, spin } of flights) {
        const [atX, atY] = [x + fromX + dx * flown, y + fromY + dy * flown];
        const turned = angle + spin * flown;
        tube.stamp(stick, atX, atY, alpha, "lit", Math.cos(turned), Math.sin(turned));
      }
    },
  };
}

/** A word or a number written where something happened. */
export function note(text: string, x: number, y: number, colour?: Colour): Effect {
  return {
    lasts: 1100,
    draw(tube, age, still) {
      const [alpha, written] = still ? [1, 1] : [3 * (1 - age), age * 7];
      write(tube, text, x, y, { size: 14, alpha, written, colour, shaded: true });
    },
  };
}

/** Samples of a note that is a number, for each length that it may have. */
export function numberNotes(colour?: Colour, prefix = ""): Effect[] {
  return ["1", "10", "100", "1000", "10000"].map((digits) => note(prefix + digits, 0, 0, colour));
}
