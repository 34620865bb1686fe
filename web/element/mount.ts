import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { ArcadeEvents } from "../play/hooks.ts";
import type { PhosphorArcade } from "./element.ts";
import type { Options } from "./options.ts";

declare global {
  interface HTMLElementTagNameMap {
    "phosphor-arcade": PhosphorArcade;
  }
  interface HTMLElementEventMap extends ArcadeEvents {}
}

export const TAG = "phosphor-arcade";

/** Adds a game to `host`, and returns its element. */
export function mount(host: Element | ShadowRoot, options: Options = {}): PhosphorArcade {
  if (typeof host?.appendChild !== "function") {
    throw new ArcadeError("bad-option", `the host must be an element, not ${quote(host)}`);
  }
  const element = document.createElement(TAG);
  element.update(options);
  return host.appendChild(element);
}
