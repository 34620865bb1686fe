import type { Action } from "../input/actions.ts";
import { h } from "../kit/dom.ts";
import type { Scope } from "../kit/scope.ts";
import { wordsOf } from "./copy-to-canvas.ts";
import type { Fingers } from "./fingers.ts";

/** Something that the player may do now, shown as a lit key. */
export interface Offer {
  action: Action;
  label: string;
  /** The letter that does the same. */
  key?: string;
  /** It cannot be pressed just now. It gives way where there is no room. */
  isDimmed?: boolean;
}

/** What fits beside the status line. Any more are a crowd, and the layout makes room for them. */
const FEW = { keys: 3, letters: 21 };

/** The keys that come and go. They never lie over the picture: it shrinks, if it has to. */
export class Offers {
  readonly element = h("div", { class: "offers" });
  readonly #body: HTMLElement;
  readonly #fingers: Fingers;
  readonly #onChange: () => void;
  #shown = "";

  constructor(scope: Scope, body: HTMLElement, fingers: Fingers, onChange: () => void) {
    this.#onChange = onChange;
    this.#fingers = fingers;
    this.#body = body;
    const observer = new ResizeObserver(() => {
      // A new value restyles the whole case, so it is set only where the picture must make room.
      if (!body.matches('.crowded, [data-layout="bare"]')) return;
      body.style.setProperty("--offers-height", `${this.element.offsetHeight}px`);
    });
    observer.observe(this.element);
    scope.onClose(() => observer.disconnect());
  }

  show(all: Offer[]): void {
    const shown = JSON.stringify(all);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const offers = areFew(all) ? all : all.filter(({ isDimmed }) => !isDimmed);
    const isCrowd = !areFew(offers);
    this.element.classList.toggle("full", offers.length >= FEW.keys);
    this.#body.classList.toggle("offering", offers.length > 0);
    this.#body.classList.toggle("crowded", isCrowd);
    this.element.replaceChildren(...offers.map(keyFor));
    if (isCrowd) this.#fingers.holdBack(this.element);
    this.#onChange();
  }
}

function areFew(offers: Offer[]): boolean {
  const letters = offers.reduce((sum, { label }) => sum + label.length, 0);
  return offers.length <= FEW.keys && letters <= FEW.letters;
}

function keyFor({ action, label, key, isDimmed = false }: Offer): HTMLElement {
  const letter = key ? [h("kbd", { "aria-hidden": "true" }, key)] : [];
  const attributes = { type: "button", tabindex: key ? "-1" : "0", "data-action": action };
  return Object.assign(h("button", attributes, ...letter, ...wordsOf(label)), {
    disabled: isDimmed,
  });
}
