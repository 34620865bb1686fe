import { h } from "../kit/dom.ts";
import type { Scope } from "../kit/scope.ts";
import { copyToCanvas, fadeAsOnPage, wordsOf } from "./copy-to-canvas.ts";
import { drawLamp, type Lamp } from "./lamp.ts";
import { PanelCanvas } from "./panel-canvas.ts";

/**
 * The lamp, the status line and the offers. The last two are real text and real buttons, which the
 * page lays out and a screen reader speaks. In play, what the eye sees is a copy on a canvas.
 */
export class Strip {
  readonly element = h("div", { class: "strip" });
  readonly canvas: PanelCanvas;
  glows = true;
  readonly #lamp = h("i", { class: "lamp", "data-lamp": "off" });
  readonly #status = h("span", { class: "status", role: "status" });
  readonly #offers: HTMLElement;
  #shown: { lamp: Lamp; text: string } = { lamp: "off", text: "" };

  constructor(scope: Scope, offers: HTMLElement) {
    this.#offers = offers;
    this.canvas = new PanelCanvas(scope, this.element, () => this.#paint());
    this.element.append(h("div", { class: "line" }, this.#lamp, this.#status), offers);
    for (const type of ["focusout", "scroll"]) {
      scope.listen(offers, type, () => this.canvas.repaint());
    }
  }

  show(lamp: Lamp, text: string): void {
    if (lamp === this.#shown.lamp && text === this.#shown.text) return;
    // Equal text would be spoken a second time.
    if (text !== this.#shown.text) this.#status.replaceChildren(...wordsOf(text));
    this.#lamp.dataset.lamp = lamp;
    this.#shown = { lamp, text };
    this.canvas.repaint();
  }

  #paint(): void {
    const { canvas } = this;
    drawLamp(canvas.pen, canvas.placeOf(this.#lamp), this.#shown.lamp, this.glows);
    copyToCanvas(this.#status, canvas);
    if (getComputedStyle(this.#offers).opacity !== "0") return;
    for (const key of this.#offers.querySelectorAll("button")) {
      copyToCanvas(key, canvas);
      fadeAsOnPage(key, canvas);
    }
  }
}
