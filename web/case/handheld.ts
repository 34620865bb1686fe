import type { GameView } from "../games/view.ts";
import type { Scope } from "../runtime/scope.ts";
import type { Words } from "../strings/words.ts";
import type { Look } from "../tube/sprites.ts";
import { h, setText } from "./dom.ts";
import { type Finish, glows, tokensOf, type Volume } from "./finishes.ts";
import { Fit } from "./fit.ts";
import { FullScreen } from "./full-screen.ts";
import { Keypad } from "./keypad.ts";
import { Lcd } from "./lcd.ts";

export interface Appearance {
  finish: Finish;
  volume: Volume;
  bare: boolean;
  /** What a screen reader calls the case. The game's name, if absent. */
  label: string | undefined;
}

export type Lamp = "off" | "green" | "amber" | "red";

/** The case: everything around the tube. It shows what it is told, and decides nothing. */
export class Handheld {
  readonly canvas = h("canvas", { "aria-hidden": "true" });
  /** The part that takes the focus, and so the keys. */
  readonly body: HTMLElement;
  readonly lcd: Lcd;
  readonly keypad: Keypad;
  readonly fit: Fit;
  readonly fullScreen: FullScreen;
  readonly #frame: HTMLElement;
  readonly #lamp = h("i", { class: "lamp", "data-lamp": "off" });
  readonly #status = h("span", { class: "status", role: "status" });
  readonly #name = h("b", { class: "name", "aria-hidden": "true" });
  readonly #help = h("span", { id: "help", hidden: "" });
  readonly #fault = h("div", { class: "fault", role: "alert" });
  readonly #words: Words;
  #label: string | undefined;

  constructor(scope: Scope, root: ShadowRoot, words: Words, onFit: (pixels: number) => void) {
    this.#words = words;
    this.lcd = new Lcd(words);
    this.keypad = new Keypad(words);
    this.body = h(
      "div",
      { class: "case", role: "application", tabindex: "0", "aria-describedby": "help" },
      h("div", { class: "glass" }, this.canvas, this.#fault),
      this.#name,
      this.lcd.element,
      h("div", { class: "line" }, this.#lamp, this.#status),
      h("i", { class: "grille" }),
      ...this.keypad.parts,
      this.#help,
    );
    this.#frame = h("div", { class: "frame" }, this.body);
    root.append(this.#frame);
    scope.onClose(() => this.#frame.remove());
    this.fit = new Fit(scope, this.#frame, this.body, onFit);
    this.fullScreen = new FullScreen(scope, this.#frame);

    // A press must not move the focus to a key, select text or open a menu.
    scope.listen(this.body, "pointerdown", () => this.focus());
    for (const type of ["mousedown", "contextmenu"]) {
      scope.listen(this.body, type, (event) => event.preventDefault());
    }
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    this.body.focus(options);
  }

  /** Returns how the tube should look, with any colours that the page has overridden. */
  dress({ finish, volume, bare, label }: Appearance): Look {
    for (const [token, colour] of Object.entries(tokensOf(finish))) {
      this.#frame.style.setProperty(`--${token}`, `var(--phosphor-${token}, ${colour})`);
    }
    const glow = glows(finish, volume);
    this.body.classList.toggle("flat", !glow);
    this.fit.bare = bare;
    this.#label = label;
    this.#nameCase();
    const style = getComputedStyle(this.#frame);
    const colour = (token: "glass" | "light"): string =>
      style.getPropertyValue(`--${token}`).trim() || tokensOf(finish)[token];
    return { glass: colour("glass"), light: colour("light"), glow };
  }

  showGame({ words }: GameView): void {
    setText(this.#name, this.#words(words.name));
    setText(this.#help, this.#words(words.help));
    this.#nameCase();
  }

  /** While `running`, a finger on the case plays and does not scroll the page. */
  showState(lamp: Lamp, status: string, running: boolean): void {
    if (this.#lamp.dataset.lamp !== lamp) this.#lamp.dataset.lamp = lamp;
    setText(this.#status, status);
    this.keypad.showRunning(running);
    this.body.classList.toggle("running", running);
  }

  /** Writes on the glass in type, which needs no worker and no canvas. */
  showFault(message: string | undefined): void {
    const words = this.#words;
    const lines = message ? [words("failed"), message, words("tryAgain")] : [];
    this.#fault.replaceChildren(...lines.map((line) => h("p", {}, line)));
  }

  #nameCase(): void {
    this.body.setAttribute(
      "aria-label",
      this.#label || this.#name.textContent || "Phosphor Arcade",
    );
  }
}
