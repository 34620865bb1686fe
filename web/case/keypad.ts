import type { Action } from "../input/actions.ts";
import type { Words } from "../strings/words.ts";
import { h, icon, setText } from "./dom.ts";

const LEFT = "M9 1.5v9L2 6z";
const RIGHT = "M3 1.5v9L10 6z";
const CORNERS =
  "M0 0h4.5v1.5h-3v3H0zM12 0v4.5h-1.5v-3h-3V0zM12 12H7.5v-1.5h3v-3H12zM0 12V7.5h1.5v3h3V12z";

/** The keys and the switch on the case. `input/case-keys.ts` makes them work. */
export class Keypad {
  readonly parts: HTMLElement[];
  readonly #keys: HTMLElement[] = [];
  readonly #start = h("span");
  readonly #sound: HTMLElement;
  readonly #words: Words;

  constructor(words: Words) {
    this.#words = words;
    const named = (action: "left" | "right" | "fullScreen", path: string): HTMLElement =>
      this.#key(action, { class: `key ${action}`, "aria-label": words(action) }, icon(path));
    // The keyboard has its own keys for the rest, so only the switch is a stop for Tab.
    const switchAttributes = { class: "switch", role: "switch", tabindex: "0" };
    this.#sound = this.#key("sound", switchAttributes, h("i"), h("span", {}, words("sound")));
    this.parts = [
      h("div", { class: "tray" }, named("left", LEFT), named("right", RIGHT)),
      this.#key("start", { class: "key start" }, this.#start),
      this.#sound,
      named("fullScreen", CORNERS),
      h("div", { class: "well" }, this.#key("fire", { class: "key fire" }, words("fire"))),
    ];
    this.showRunning(false);
  }

  showDown(actions: Action[]): void {
    for (const key of this.#keys) {
      key.classList.toggle("down", actions.includes(key.dataset.action as Action));
    }
  }

  showSound(on: boolean): void {
    this.#sound.setAttribute("aria-checked", String(on));
  }

  /** Start also pauses, and says so. */
  showRunning(running: boolean): void {
    setText(this.#start, this.#words(running ? "pause" : "start"));
  }

  #key(action: Action, attributes: object, ...face: (Node | string)[]): HTMLElement {
    const common = { type: "button", tabindex: "-1", "data-action": action };
    const key = h("button", { ...common, ...attributes }, ...face);
    this.#keys.push(key);
    return key;
  }
}
