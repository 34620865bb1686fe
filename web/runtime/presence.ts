import type { Scope } from "./scope.ts";

/** With less than this share of the tube on show, nobody could be playing. */
const LEAST_SHOWN = 0.25;

/** Whether anyone can see the tube, and whether they want it to hold still. */
export class Presence {
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #inView = true;

  constructor(scope: Scope, tube: Element, onChange: () => void) {
    const observer = new IntersectionObserver(
      (entries) => {
        this.#inView = entries[entries.length - 1].intersectionRatio >= LEAST_SHOWN;
        onChange();
      },
      { threshold: LEAST_SHOWN },
    );
    observer.observe(tube);
    scope.onClose(() => observer.disconnect());
    scope.listen(document, "visibilitychange", onChange);
    scope.listen(this.#reducedMotion, "change", onChange);
  }

  get seen(): boolean {
    return this.#inView && !document.hidden && document.visibilityState !== "hidden";
  }

  get still(): boolean {
    return this.#reducedMotion.matches;
  }
}
