// Tells a cartridge that is stuck in one tick from one that is busy with many.

import type { Endpoint } from "comlink";

const BEAT_MS = 500;
export const STUCK_AFTER_MS = 5000;

/** In the worker: returns what to call before each tick. A busy worker can still post. */
export function heartbeat(endpoint: Pick<Endpoint, "postMessage">): () => void {
  let beatAt = 0;
  return () => {
    const now = performance.now();
    if (now < beatAt + BEAT_MS) return;
    beatAt = now;
    // comlink passes over a message that has no id.
    endpoint.postMessage("ticking");
  };
}

/**
 * On the page. It counts silent intervals, and does not read the clock, so a laptop that sleeps or a
 * page that stalls is not taken for a stuck worker.
 */
export class Watchdog {
  readonly #isWaiting: () => boolean;
  readonly #onStuck: () => void;
  #timer: ReturnType<typeof setInterval> | undefined;
  #silentMs = 0;

  constructor(endpoint: Endpoint, isWaiting: () => boolean, onStuck: () => void) {
    this.#isWaiting = isWaiting;
    this.#onStuck = onStuck;
    endpoint.addEventListener("message", () => {
      this.#silentMs = 0;
    });
  }

  /** Call this when a call is sent. */
  wake(): void {
    this.#timer ??= setInterval(() => {
      this.#silentMs += BEAT_MS;
      if (!this.#isWaiting()) this.stop();
      else if (this.#silentMs >= STUCK_AFTER_MS) this.#onStuck();
    }, BEAT_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#silentMs = 0;
  }
}
