import { TUBE_WIDTH } from "../../../assembly/core/contract.ts";
import {
  DRIVER_PACE,
  LINE_Y,
  RAIL_MARGIN,
  RAIL_Y,
  SwarfShape,
} from "../../../assembly/games/swarf/contract.ts";
import { path } from "../../../common/drawing/paths.ts";
import type { Outline } from "../../../common/engine/types.ts";
import type { GameEvent } from "../../../common/games/types.ts";
import type { Steering } from "../../play/steering.ts";
import type { Show, ShowContext } from "../../play/view.ts";
import type { Upcoming } from "../../tube/bakery.ts";
import { breakUp, burst, note, numberNotes } from "../../tube/effects.ts";
import type { Shape } from "../../tube/shape.ts";
import type { Tube } from "../../tube/tube.ts";
import type { Key } from "./words.ts";

const EDGE = 8;
const FAR_EDGE = TUBE_WIDTH - EDGE;
const RAIL: Shape = { segments: path(EDGE, -7, EDGE, 0, FAR_EDGE, 0, FAR_EDGE, -7) };
const SLEEPERS: Shape = { segments: marks(16, (x) => [x + 3, 4, x - 3, 10]), weight: 0.7 };
const LINE: Shape = { segments: marks(16, (x) => [x - 1.5, 0, x + 1.5, 0]), weight: 0.7 };

/** The size of the burst for each event that has one. */
const BURSTS: Partial<Record<GameEvent["type"], number>> = {
  miss: 8,
  splash: 9,
  chip: 7,
  knock: 22,
  intercept: 32,
  prize: 38,
};

export class SwarfShow implements Show<"swarf"> {
  readonly bannerY = 372;
  readonly steering: Steering = {
    keySpeed: DRIVER_PACE,
    isPaddle: false,
    margin: RAIL_MARGIN,
  };
  readonly #outlines: Outline[];
  readonly #context: ShowContext<Key>;

  constructor(outlines: Outline[], context: ShowContext<Key>) {
    this.#outlines = outlines;
    this.#context = context;
  }

  shapeOf = (outline: number): Shape => this.#outlines[outline];

  upcoming(): Upcoming[] {
    const { words } = this.#context;
    return [
      // The rest come only under the arcade rules.
      ...this.#outlines.slice(0, SwarfShape.spark),
      ...numberNotes(),
      { text: words("waveCleared") },
      { text: words("waveNumber", { number: 1 }) },
    ];
  }

  paint(tube: Tube): void {
    tube.stamp(LINE, 0, LINE_Y, 0.3, "ghost");
    tube.stamp(SLEEPERS, 0, RAIL_Y, 0.35, "ghost");
    tube.stamp(RAIL, 0, RAIL_Y);
  }

  react({ type, x, y, value }: GameEvent<"swarf">): void {
    const context = this.#context;
    const { screen, words } = context;
    const radius = BURSTS[type];
    if (radius) screen.add(burst(x, y, radius));

    if (type === "intercept" || type === "prize") {
      screen.add(note(String(value), x, y));
    } else if (type === "hit" || type === "rammed" || type === "overrun") {
      screen.add(breakUp(this.shapeOf(SwarfShape.driver), x, y));
      screen.shake();
      context.say(words(type));
    } else if (type === "level") {
      const text = words("waveNumber", { number: value });
      context.announce({ text, lasts: 1600 });
      context.say(text);
    } else if (type === "cleared") {
      context.announce({ text: words("waveCleared"), lasts: 1400 });
      context.say(words("waveCleared"));
    }
  }
}

/** A segment at every `pitch` along the rail. */
function marks(pitch: number, segmentAt: (x: number) => number[]): number[] {
  const count = TUBE_WIDTH / pitch - 1;
  return Array.from({ length: count }, (_, mark) => segmentAt((mark + 1) * pitch)).flat();
}
