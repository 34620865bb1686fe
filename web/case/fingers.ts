import type { Scope } from "../kit/scope.ts";

/** Taps that come closer together than this are a finger that is still firing. */
const FIRING_MS = 700;

/** Keys may appear under a finger that is firing. They take no press until it rests. */
export class Fingers {
  readonly #held = new Set<Element>();
  #resting: number | undefined;

  constructor(scope: Scope, body: HTMLElement) {
    scope.listen(body, "pointerdown", ({ target }) => {
      if (!(target as Element).closest(".offers")) this.#wait();
    });
    scope.onClose(() => clearTimeout(this.#resting));
  }

  /** Gives `keys` the class `waiting`, for as long as a finger goes on tapping. */
  holdBack(keys: Element): void {
    if (this.#resting === undefined) return;
    keys.classList.add("waiting");
    this.#held.add(keys);
  }

  #wait(): void {
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => {
      this.#resting = undefined;
      for (const keys of this.#held) keys.classList.remove("waiting");
      this.#held.clear();
    }, FIRING_MS);
  }
}
