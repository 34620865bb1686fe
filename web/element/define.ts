import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { ArcadeEvents } from "../play/hooks.ts";
import { type Parts, PhosphorArcade } from "./element.ts";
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
  if (!globalThis.customElements || customElements.get(TAG)) return;
  customElements.define(
    TAG,
    class extends PhosphorArcade {
      constructor() {
        super(parts);
      }
    },
  );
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
