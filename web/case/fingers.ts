import type { Scope } from "../kit/scope.ts";

/** Taps that come closer together than this are a finger that is still firing. */
const FIRING_MS = 700;

/** Keys may appear under a finger that is firing, by taps or held down. They wait until it rests. */
export class Fingers {
  readonly #down = new Set<number>();
  readonly #held = new Set<Element>();
  #isFiring = false;
  #resting: number | undefined;

  constructor(scope: Scope, body: HTMLElement) {
    scope.listen(body, "pointerdown", ({ target, pointerId }: PointerEvent) => {
      if ((target as Element).closest(".offers")) return;
      clearTimeout(this.#resting);
      this.#isFiring = true;
      this.#down.add(pointerId);
    });
    const lift = ({ pointerId }: PointerEvent): void => {
      if (!this.#down.delete(pointerId) || this.#down.size > 0) return;
      this.#resting = window.setTimeout(() => this.#rest(), FIRING_MS);
    };
    for (const type of ["pointerup", "pointercancel"]) {
      scope.listen(window, type, lift, { capture: true });
    }
    // A finger that lifts while the window is away may never be heard of.
    scope.listen(window, "blur", () => this.#rest());
    scope.onClose(() => clearTimeout(this.#resting));
  }

  /** Gives `keys` the class `waiting`, for as long as a finger goes on firing. */
  holdBack(keys: Element): void {
    if (!this.#isFiring) return;
    keys.classList.add("waiting");
    this.#held.add(keys);
  }

  #rest(): void {
    this.#isFiring = false;
    this.#down.clear();
    for (const keys of this.#held) keys.classList.remove("waiting");
    this.#held.clear();
  }
}
