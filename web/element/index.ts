// "phosphor-arcade": defines <phosphor-arcade>, and exports `mount`.

import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { ArcadeEvents } from "../play/hooks.ts";
import type { Arcade } from "./arcade.ts";
import { PhosphorArcade } from "./element.ts";
import type { Options } from "./options.ts";

export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export { GAME_NAMES, type GameName } from "../../common/games/list.ts";
export type { KeyMap } from "../input/keyboard.ts";
export { FINISHES, type Finish, type Volume } from "../kit/finishes.ts";
export type { ArcadeStatus, Hooks } from "../play/hooks.ts";
export type { Strings } from "./strings.ts";
export type { Arcade, Options, PhosphorArcade };

declare global {
  interface HTMLElementTagNameMap {
    "phosphor-arcade": PhosphorArcade;
  }
  interface HTMLElementEventMap extends ArcadeEvents {}
}

const TAG = "phosphor-arcade";

// A page may load two copies of this package, and the first one stands.
if (globalThis.customElements && !customElements.get(TAG)) {
  customElements.define(TAG, PhosphorArcade);
}

/** Adds a game to `host`, and returns its element. */
export function mount(host: Element | ShadowRoot, options: Options = {}): PhosphorArcade {
  if (typeof host?.appendChild !== "function") {
    throw new ArcadeError("bad-option", `the host must be an element, not ${quote(host)}`);
  }
  const element = document.createElement(TAG);
  element.update(options);
  return host.appendChild(element);
}
