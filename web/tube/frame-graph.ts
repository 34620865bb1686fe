import { TICK_MS } from "../../common/engine/clock.ts";
import { remembered, type Shape } from "./shape.ts";
import { write } from "./text.ts";
import type { Tube } from "./tube.ts";

const BARS = 60;
const [LEFT, FOOT, PITCH] = [24, 330, 3];
const TALLEST_MS = 50;

const bar = remembered((height: number): Shape => ({ segments: [0, 0, 0, -height] }));
const SIXTY_HERTZ: Shape = { segments: [0, 0, BARS * PITCH, 0], weight: 0.6 };

/** The gap before each recent frame, a unit for a millisecond, under a line at 60 Hz. */
export class FrameGraph {
  readonly #gaps = new Float32Array(BARS);
  #count = 0;
  #caption = "";

  /** New bars overwrite old ones in place, so that only one part of the tube is painted again. */
  count(gap: number): void {
    this.#gaps[this.#count++ % BARS] = gap;
    if (this.#count % BARS > 0) return;
    const mean = this.#gaps.reduce((sum, each) => sum + each) / BARS;
    this.#caption = `${mean.toFixed(1)} / ${Math.max(...this.#gaps).toFixed(0)} ms`;
  }

  paint(tube: Tube): void {
    this.#gaps.forEach((gap, at) => {
      tube.stamp(bar(Math.round(Math.min(gap, TALLEST_MS))), LEFT + at * PITCH, FOOT, 0.6, "ghost");
    });
    tube.stamp(SIXTY_HERTZ, LEFT, FOOT - TICK_MS, 1, "ghost");
    write(tube, this.#caption, LEFT, FOOT + 14, { size: 11, anchor: 0, shaded: true });
  }
}
