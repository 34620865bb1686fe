import { type Banner, drawBanner } from "./banner.ts";
import type { Effect } from "./effects.ts";
import type { Shape, Tone } from "./shape.ts";
import type { Sprites } from "./sprites.ts";
import type { Tube } from "./tube.ts";

/**
 * A sample of something that play may bring up: a figure's shape, with its flash and its tail; an
 * effect; a banner; or a function that stamps anything else. Where it stands does not matter, and
 * any digit stands for all ten.
 */
export type Upcoming = Shape | Effect | Banner | ((tube: Tube) => void);

/** Shapes that are only ever stamped in one tone, and leave no tail. */
export function stills(shapes: readonly Shape[], tone: Tone = "lit"): Upcoming {
  return (tube) => {
    for (const shape of shapes) tube.stamp(shape, 0, 0, 1, tone);
  };
}

/** The time that it takes from each frame, in milliseconds. */
const SPARE_MS = 1.5;
/** Where a GPU does the baking the clock cannot see it, so the sprites are counted too. */
const MOST_A_FRAME = 24;
/** The most that a game's start is put off, in milliseconds. */
const LONGEST_WAIT_MS = 250;

/** Bakes sprites a few at a time before they are needed, so that no frame of play has many to bake. */
export class Bakery {
  readonly #tube: Tube;
  #upcoming: Upcoming[] = [];
  /** How many of them have been rehearsed, and for which sprites. */
  #rehearsed = 0;
  #sprites: Sprites | undefined;

  constructor(tube: Tube) {
    this.#tube = tube;
  }

  begin(upcoming: Upcoming[]): void {
    this.#upcoming = upcoming;
    this.#rehearsed = 0;
  }

  add(upcoming: Upcoming[]): void {
    this.#upcoming = [...this.#upcoming, ...upcoming];
  }

  /** Does a frame's share. Returns whether there may be more. */
  work(): boolean {
    const began = performance.now();
    for (let count = 1; this.#step(); count++) {
      if (count === MOST_A_FRAME || performance.now() - began >= SPARE_MS) return true;
    }
    return false;
  }

  /** Bakes all that is left, unless that would keep the player waiting. */
  finish(): void {
    const until = performance.now() + LONGEST_WAIT_MS;
    while (this.#step() && performance.now() < until);
  }

  /** Bakes a sprite, or finds the next ones. Returns false if there was nothing to do. */
  #step(): boolean {
    const tube = this.#tube;
    if (tube.sprites !== this.#sprites) this.#rehearsed = 0;
    this.#sprites = tube.sprites;
    if (tube.sprites.bakeExpected()) return true;
    if (this.#rehearsed === this.#upcoming.length) return false;
    tube.rehearse(() => stampAllOf(this.#upcoming[this.#rehearsed++], tube));
    return true;
  }
}

function stampAllOf(upcoming: Upcoming, tube: Tube): void {
  if (typeof upcoming === "function") {
    upcoming(tube);
  } else if ("segments" in upcoming) {
    for (const tone of ["lit", "bright", "ghost"] as const) tube.stamp(upcoming, 0, 0, 1, tone);
  } else if ("text" in upcoming) {
    drawBanner(tube, upcoming, 0, 0, true);
  } else {
    upcoming.draw(tube, 0, true);
  }
}
