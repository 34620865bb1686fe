import { TICKS_PER_SECOND } from "../../../assembly/core/contract.ts";
import { TICK_MS } from "../../../common/engine/clock.ts";
import { h, setText } from "../../kit/dom.ts";
import { FrameLoop } from "../../kit/frame-loop.ts";
import { language } from "../../page/visitor.ts";
import { Picture } from "./picture.ts";
import { STORM_BALLS } from "./storm-field.ts";
import { say } from "./strings.ts";
import { startBenchThread } from "./thread.ts";

/** A longer backlog is dropped, not chased. */
const MOST_TICKS = 4;
/** By now the wall has gone, so it is built and the balls burst again. */
const BURST_TICKS = 25 * TICKS_PER_SECOND;
/** What is shown to someone who has asked for no motion. */
const STILL_TICK = 200;

const NUMBERS = new Intl.NumberFormat(language);

/** Ten thousand balls, stepped in a worker and drawn here. */
export class Live {
  readonly element: HTMLElement;
  readonly #picture = new Picture();
  readonly #counter = h("span", { class: "bench-counter" });
  readonly #button = h("button", { type: "button" });
  readonly #thread = startBenchThread();
  readonly #loop = new FrameLoop((now) => this.#frame(now));
  readonly #onError: (error: unknown) => void;
  #paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  #held = false;
  #asking = false;
  #shownAt = 0;
  #tick = 0;
  #broken = 0;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
    const about = h("span", {}, say("live", { balls: NUMBERS.format(STORM_BALLS) }), this.#counter);
    const caption = h("figcaption", {}, about, this.#button);
    this.element = h("figure", {}, this.#picture.element, caption);
    this.#button.onclick = () => {
      this.#paused = !this.#paused;
      this.#settle();
    };
    this.#advance(this.#paused ? STILL_TICK : 1);
    this.#settle();
  }

  /** While the scenes are timed, the picture must leave the processor to them. */
  hold(held: boolean): void {
    this.#held = held;
    this.#settle();
  }

  #settle(): void {
    setText(this.#button, say(this.#paused ? "resume" : "pause"));
    this.#button.disabled = this.#held;
    if (this.#paused || this.#held) this.#loop.stop();
    else this.#loop.wake();
  }

  #frame(now: number): boolean {
    const due = Math.round((now - this.#shownAt) / TICK_MS);
    if (this.#asking || due < 1) return true;
    this.#shownAt = due > MOST_TICKS ? now : this.#shownAt + due * TICK_MS;
    this.#advance(Math.min(due, MOST_TICKS));
    return true;
  }

  async #advance(ticks: number): Promise<void> {
    this.#asking = true;
    const afresh = this.#tick === 0;
    try {
      const { balls, cells, broken } = await this.#thread.send((bench) =>
        bench.stepStorm(ticks, afresh),
      );
      this.#tick = this.#tick < BURST_TICKS ? this.#tick + ticks : 0;
      this.#broken += broken;
      this.#picture.draw(balls, cells);
      setText(this.#counter, say("broken", { count: NUMBERS.format(this.#broken) }));
      this.#asking = false;
    } catch (error) {
      this.#loop.stop();
      this.#onError(error);
    }
  }
}
