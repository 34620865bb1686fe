import { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall the backlog is dropped: catching up would play ticks that nobody saw. */
const MOST_TICKS = 6;
/** A frame may come this share of a tick early or late and still get exactly one. */
const JITTER = 0.25;

/** Turns the times of a screen's frames, at any rate, into 60 ticks a second. */
export class TickClock {
  #last: number | undefined;
  #owed = 0;

  /** How many ticks are due at `now`, in milliseconds. */
  due(now: number): number {
    const passed = Math.max(now - (this.#last ?? now), 0) / TICK_MS;
    this.#last = now;
    this.#owed += passed;
    // A 60 Hz screen gets one tick a frame until a whole tick is owed either way. Plain rounding
    // would, near its threshold, turn jitter into a run of frames with no tick and with two.
    const inStep = Math.abs(passed - 1) < JITTER && Math.abs(this.#owed - 1) < 1;
    const ticks = inStep ? 1 : Math.max(Math.floor(this.#owed + JITTER), 0);
    if (ticks > MOST_TICKS) {
      this.#owed = 0;
      return 1;
    }
    this.#owed -= ticks;
    return ticks;
  }

  /** The share of a tick that has passed and is not yet due. It may be a little below 0. */
  get owed(): number {
    return this.#owed;
  }

  /** Forgets the time, so that a pause owes nothing. */
  reset(): void {
    this.#last = undefined;
    this.#owed = 0;
  }
}
