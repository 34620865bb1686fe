import { button } from "../../kit/controls.ts";
import { h } from "../../kit/dom.ts";
import { words } from "../../page/visitor.ts";

export interface Notice {
  text: string;
  isGood?: boolean;
}

/** A file can be dropped anywhere on a long page, so the answer stays at the foot of the window. */
export class Notices {
  readonly #lines = h("div", { role: "alert" });
  readonly #close = button(words("close"), () => this.show());
  readonly element = h("div", { class: "bench-notices" }, this.#lines, this.#close);

  constructor() {
    this.show();
  }

  /** These take the place of the last ones. */
  show(...notices: Notice[]): void {
    this.#lines.replaceChildren(
      ...notices.map(({ text, isGood }) => h("p", isGood ? {} : { class: "bench-warning" }, text)),
    );
    this.#close.hidden = notices.length === 0;
    this.element.classList.toggle("bench-panel", notices.length > 0);
  }
}
