import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { ArcadeEvents } from "../play/hooks.ts";
import type { Parts } from "./catalogue.ts";
import { PhosphorArcade } from "./element.ts";
import type { Options } from "./options.ts";

declare global {
  interface HTMLElementTagNameMap {
    "phosphor-arcade": PhosphorArcade;
  }
  interface HTMLElementEventMap extends ArcadeEvents {}
}

const TAG = "phosphor-arcade";

/** Defines <phosphor-arcade>. A page may load two copies of this package, and the first stands. */
export function defineArcade(parts: Parts): void {
  if (!globalThis.customElements) return;
  const first = customElements.get(TAG) as { parts?: Parts } | undefined;
  // The bare case must not keep our games from a page that loads them after it.
  if (first?.parts?.games.length === 0) first.parts = parts;
  if (first) return;
  class Defined extends PhosphorArcade {
    static parts = parts;
    constructor() {
      super(Defined.parts);
    }
  }
  customElements.define(TAG, Defined);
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
