import type { Input } from "../../common/engine/types.ts";
import { HOLDS, type Hold } from "./actions.ts";

/** Presses that may wait for a tick. More would play on after the player has stopped. */
const MOST_WAITING = 2;

/** Turns presses, which come at any time, into one input for each tick. */
export class Held {
  /** Where the pointer wants the player, from 0 to 1. */
  aim: number | undefined;
  /** In the order pressed. */
  readonly #down = new Map<string, Hold>();
  #waiting: Partial<Record<Hold, number>> = {};
  #last: Input = {};

  press(hold: Hold, source: string): void {
    if (hold === "left" || hold === "right") this.aim = undefined;
    if (!this.#isDown(hold)) this.tap(hold);
    this.#down.set(source, hold);
  }

  /** However brief a press is, it is held for one tick. */
  tap(hold: Hold): void {
    this.#waiting[hold] = Math.min((this.#waiting[hold] ?? 0) + 1, MOST_WAITING);
  }

  release(source: string): void {
    this.#down.delete(source);
  }

  /** Drops presses that no tick has seen. Keys that are still down stay down. */
  forget(): void {
    this.#waiting = {};
    this.aim = undefined;
  }

  clear(): void {
    this.#down.clear();
    this.forget();
  }

  /** Left and right are held together only if `bothWays`. */
  next(bothWays = false): Input {
    const input: Input = {};
    for (const hold of HOLDS) if (this.#take(hold)) input[hold] = true;
    if (input.left && input.right && !bothWays) {
      // Fingers overlap as they change direction, so the later key wins.
      const ways = [...this.#down.values()].filter((hold) => hold === "left" || hold === "right");
      delete input[ways.pop() === "left" ? "right" : "left"];
    }
    if (this.aim !== undefined && !input.left && !input.right) input.x = this.aim;
    this.#last = input;
    return input;
  }

  #take(hold: Hold): boolean {
    const waiting = this.#waiting[hold];
    if (!waiting) return this.#isDown(hold);
    // The core sees a second press only after a tick without it.
    if (this.#last[hold]) return false;
    this.#waiting[hold] = waiting - 1;
    return true;
  }

  #isDown(hold: Hold): boolean {
    for (const down of this.#down.values()) if (down === hold) return true;
    return false;
  }
}
