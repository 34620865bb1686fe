import { button, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { Progress } from "./progress.ts";

export interface Answer {
  label: string;
  act(): void;
}

/** The tube, and what is written over it in type. Type needs no worker and no canvas. */
export class Glass {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  readonly element: HTMLElement;
  readonly #notice = h("div", { class: "notice", "aria-live": "polite" });
  readonly #fault = h("div", { class: "fault", role: "alert" });
  readonly #faultLines = h("div");

  constructor() {
    const parts = [this.canvas, this.#notice, this.#fault];
    this.element = h("div", { class: "glass" }, ...parts);
  }

  get hasNotice(): boolean {
    return this.#notice.firstChild !== null;
  }

  /** A message that stays until the next command. */
  showNotice(...lines: string[]): void {
    if (lines.length > 0 || this.hasNotice) this.#fillNotice(paragraphs(lines));
  }

  /** A notice with a key for each answer. It goes when one is pressed, or at the next command. */
  ask(lines: string[], ...answers: Answer[]): void {
    const keys = answers.map(({ label, act }) =>
      button(label, () => {
        // The key is about to go, and would take the focus with it.
        this.element.parentElement?.focus({ preventScroll: true });
        this.showNotice();
        act();
      }),
    );
    this.#fillNotice([...paragraphs(lines), row(...keys)]);
  }

  showProgress(caption: string, cancel?: string): Progress {
    return new Progress(this.element, caption, cancel);
  }

  showFault(...lines: string[]): void {
    this.#faultLines.replaceChildren(...paragraphs(lines));
    if (lines.length === 0) this.#fault.replaceChildren();
    else if (!this.#faultLines.parentNode) this.#fault.append(this.#faultLines);
  }

  /** Puts a key under the fault, if one is on show. */
  addToFault({ label, act }: Answer): void {
    if (this.#faultLines.parentNode) this.#fault.append(row(button(label, act)));
  }

  #fillNotice(parts: Node[]): void {
    this.#notice.replaceChildren(...parts);
    this.element.parentElement?.classList.toggle("with-notice", this.hasNotice);
  }
}

function paragraphs(lines: string[]): HTMLElement[] {
  return lines.map((line) => h("p", {}, line));
}
