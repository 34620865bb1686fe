import { h, setText } from "../kit/dom.ts";
import { guardDoubleTaps } from "../kit/double-taps.ts";
import { type Finish, glows, tokensOf, type Volume } from "../kit/finishes.ts";
import { stopFlings } from "../kit/flings.ts";
import type { Scope } from "../kit/scope.ts";
import type { Words } from "../kit/words.ts";
import type { Look } from "../tube/sprites.ts";
import type { Face } from "./face.ts";
import { Fingers } from "./fingers.ts";
import { Fit } from "./fit.ts";
import { FullScreen } from "./full-screen.ts";
import { Glass } from "./glass.ts";
import { Keypad } from "./keypad.ts";
import type { Lamp } from "./lamp.ts";
import { WIDE_VIEWS } from "./layouts.ts";
import { Lcd, type Tally } from "./lcd.ts";
import { Offers } from "./offers.ts";
import { Strip } from "./strip.ts";

export interface Appearance {
  finish: Finish;
  volume: Volume;
  bare: boolean;
  /** One of `WIDE_VIEWS`. */
  wideView?: string;
  leftHanded?: boolean;
  /** What a screen reader calls the case. The game's name, if empty. */
  label: string;
}

/** A longer status line takes the place of the game's name. */
const LETTERS_BESIDE_NAME = 22;

/** The case: everything around the tube. It shows what it is told, and decides nothing. */
export class Handheld {
  readonly glass = new Glass();
  readonly canvas = this.glass.canvas;
  /** The part that takes the focus, and so the keys. */
  readonly body: HTMLElement;
  /** The element's whole box. */
  readonly frame: HTMLElement;
  readonly keypad: Keypad;
  readonly fingers: Fingers;
  readonly offers: Offers;
  readonly fit: Fit;
  readonly fullScreen: FullScreen;
  readonly forcedColours = matchMedia("(forced-colors: active)");
  readonly #name = h("b", { class: "name", "aria-hidden": "true" });
  readonly #help = h("span", { id: "help", hidden: "" });
  readonly #lcd: Lcd;
  readonly #strip: Strip;
  readonly #words: Words;
  #label = "";
  #face: Face | undefined;
  #running = false;

  constructor(scope: Scope, root: ShadowRoot, words: Words, onFit: (pixels: number) => void) {
    this.#words = words;
    this.#lcd = new Lcd(scope, words);
    this.keypad = new Keypad(words);
    const attributes = { role: "application", tabindex: "0", "aria-describedby": "help" };
    this.body = h("div", { class: "case", ...attributes });
    this.fingers = new Fingers(scope, this.body);
    this.offers = new Offers(scope, this.body, this.fingers, () => this.#strip.canvas.repaint());
    this.#strip = new Strip(scope, this.offers.element);
    this.body.append(
      this.glass.element,
      this.#name,
      this.#lcd.element,
      this.#strip.element,
      h("i", { class: "grille" }),
      ...this.keypad.parts,
      this.#help,
    );
    this.frame = h("div", { class: "frame" }, this.body);
    root.append(this.frame);
    scope.onClose(() => this.frame.remove());
    this.fit = new Fit(scope, this.frame, this.body, (pixels) => {
      this.#lcd.canvas.repaint();
      this.#strip.canvas.repaint();
      onFit(pixels);
    });
    this.fullScreen = new FullScreen(scope, this.frame);

    guardDoubleTaps(scope, this.frame);
    stopFlings(
      this.body,
      (at) => this.#running && (!at.closest("button") || !!at.closest(".tray")),
    );
    // A press must not move the focus to a key, select text or open a menu.
    scope.listen(this.body, "pointerdown", () => this.focus());
    for (const type of ["mousedown", "contextmenu"]) {
      scope.listen(this.body, type, (event) => event.preventDefault());
    }
  }

  get focused(): boolean {
    return this.body.contains((this.body.getRootNode() as ShadowRoot).activeElement);
  }

  /** While a sheet lies over the case, that takes the keys. */
  focus(options: FocusOptions = { preventScroll: true }): void {
    (this.frame.querySelector<HTMLElement>("[role=dialog]") ?? this.body).focus(options);
  }

  /** Returns how the tube should look, with any colours that the page has overridden. */
  dress(appearance: Appearance, face: Face | undefined): Look {
    const { finish, volume, bare, wideView, leftHanded = false, label } = appearance;
    for (const [token, colour] of Object.entries(tokensOf(finish))) {
      this.frame.style.setProperty(`--${token}`, `var(--phosphor-${token}, ${colour})`);
    }
    const glow = glows(finish, volume);
    this.#strip.glows = glow;
    this.body.classList.toggle("left-handed", leftHanded);
    this.fit.choose({ bare, wideView: WIDE_VIEWS.find((view) => view === wideView) });
    this.#label = label;
    this.#face = face;
    this.#relabel();
    if (this.forcedColours.matches) {
      const { backgroundColor, color } = getComputedStyle(this.glass.element);
      return { glass: backgroundColor, light: color, glow: false };
    }
    const style = getComputedStyle(this.frame);
    const colour = (token: "glass" | "light"): string =>
      style.getPropertyValue(`--${token}`).trim() || tokensOf(finish)[token];
    return { glass: colour("glass"), light: colour("light"), glow };
  }

  showTally(tally: Tally): void {
    if (this.#face) this.#lcd.show(tally, this.#face);
  }

  /** While `running`, a finger on the case plays and does not scroll the page. */
  showState(lamp: Lamp, status: string, running: boolean): void {
    this.#strip.show(lamp, status);
    this.body.classList.toggle("wordy", status.length > LETTERS_BESIDE_NAME);
    if (running === this.#running) return;
    this.#running = running;
    this.body.classList.toggle("running", running);
    this.#strip.canvas.repaint();
    this.#relabel();
  }

  #relabel(): void {
    const { name = "", help = "" } = this.#face ?? {};
    setText(this.#name, name);
    this.#name.classList.toggle("long", name.length > 8);
    setText(this.#help, help);
    this.body.setAttribute("aria-label", this.#label || name || this.#words("title"));
    this.keypad.label(this.#face, this.#running);
  }
}
