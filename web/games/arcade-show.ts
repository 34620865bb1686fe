// What the arcade rules add to the picture of both brick games: chains, charged balls and bolts.

import { TUBE_WIDTH } from "../../assembly/core/contract.ts";
import { MOST_CHAIN_MULTIPLIER } from "../../assembly/court/contract.ts";
import { path, ring } from "../../common/drawing/paths.ts";
import type { GameEvent } from "../../common/games/types.ts";
import type { ShowContext } from "../play/view.ts";
import { stills, type Upcoming } from "../tube/bakery.ts";
import { burst, type Effect, note } from "../tube/effects.ts";
import { remembered, type Shape } from "../tube/shape.ts";
import type { ArcadeKey } from "./arcade-words.ts";

/** A bolt is a row of these sparks, so that none has to be baked for its length and angle. */
const SPARK: Shape = { segments: path(-3, 2, -1, -2, 1, 2, 3, -2), colour: "white", weight: 0.9 };
const SPARK_GAP = 6;
const BOLT_WANDER = 5;

const halos = remembered(
  (radius: number): Shape => ({
    segments: ring(0, 0, radius),
    weight: 0.5,
    colour: "yellow",
    fleeting: true,
  }),
);

export const haloOf = (radius: number): Shape => halos(Math.round(radius));

/** What a chain multiplies points by, where each `step` links add one. */
export function chainMultiplier(links: number, step: number, most = MOST_CHAIN_MULTIPLIER): number {
  return Math.min(1 + Math.floor(links / step), most);
}

export class ArcadeShow {
  readonly #context: ShowContext<ArcadeKey>;
  readonly #multiplierOf: (links: number) => number;
  readonly #noteY: number;
  #boltFrom = { x: 0, y: 0 };
  #chainNote: Effect | undefined;

  constructor(
    context: ShowContext<ArcadeKey>,
    multiplierOf: (links: number) => number,
    noteY: number,
  ) {
    this.#context = context;
    this.#multiplierOf = multiplierOf;
    this.#noteY = noteY;
  }

  upcoming(): Upcoming[] {
    const { words } = this.#context;
    return [
      stills([SPARK]),
      note(words("lastBricks"), 0, 0, "yellow"),
      note(words("chain", { times: 2 }), 0, 0, "orange"),
    ];
  }

  react({ type, x, y, value }: GameEvent): void {
    const { screen, words } = this.#context;
    if (type === "bolt") {
      this.#boltFrom = { x, y };
    } else if (type === "strike") {
      screen.add(bolt(this.#boltFrom, x, y));
      screen.add(burst(x, y, 16, "white"));
    } else if (type === "lastBricks") {
      screen.add(note(words("lastBricks"), TUBE_WIDTH / 2, this.#noteY, "yellow"));
    } else if (type === "link") {
      const times = this.#multiplierOf(value);
      if (times === this.#multiplierOf(value - 1)) return;
      // A chain grows faster than a note fades, so only the latest is drawn.
      const latest = note(words("chain", { times }), x, y + 18, "orange");
      this.#chainNote = latest;
      screen.add({ ...latest, draw: (...at) => this.#chainNote === latest && latest.draw(...at) });
    }
  }
}

function bolt(from: { x: number; y: number }, x: number, y: number): Effect {
  const count = Math.ceil(Math.hypot(x - from.x, y - from.y) / SPARK_GAP);
  const wander = (): number => (Math.random() - 0.5) * BOLT_WANDER;
  const sparks = Array.from({ length: count }, (_, at) => [
    from.x + ((x - from.x) * at) / count + wander(),
    from.y + ((y - from.y) * at) / count + wander(),
  ]);
  return {
    lasts: 240,
    draw(tube, age, still) {
      for (const [atX, atY] of sparks) tube.stamp(SPARK, atX, atY, still ? 0.7 : 1.4 * (1 - age));
    },
  };
}
