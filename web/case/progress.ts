import { button } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";

/** A bar on the glass for work that may take seconds. It shows only if the work does take a while. */
export class Progress {
  readonly #bar = h("progress", { value: "0" });
  readonly #box: HTMLElement;
  #isCancelled = false;

  /** Without `cancel`, the caption of a key, the work cannot be stopped. */
  constructor(glass: HTMLElement, caption: string, cancel?: string) {
    this.#bar.setAttribute("aria-label", caption);
    this.#box = h("div", { class: "notice progress" }, h("p", {}, caption), this.#bar);
    const stop = (): void => {
      this.#isCancelled = true;
      this.close();
    };
    if (cancel) this.#box.append(button(cancel, stop));
    glass.append(this.#box);
  }

  /** Shows the share that is done. Returns whether the work should go on. */
  readonly report = (share: number): boolean => {
    this.#bar.value = share;
    return !this.#isCancelled;
  };

  close(): void {
    if (this.#box.matches(":focus-within")) this.#box.closest<HTMLElement>(".case")?.focus();
    this.#box.remove();
  }
}
