import type { Parts } from "./catalogue.ts";
import { PhosphorArcade } from "./element.ts";
import { TAG } from "./mount.ts";

/** Defines <phosphor-arcade>. A page may load two copies of this package, and the first stands. */
export function defineArcade(parts: Parts): void {
  if (!globalThis.customElements) return;
  const first = customElements.get(TAG) as { parts?: Parts } | undefined;
  // The bare case must not keep our games from a page that loads them after it.
  if (first?.parts?.games.length === 0) first.parts = parts;
  if (first) return;
  customElements.define(TAG, Object.assign(class extends PhosphorArcade {}, { parts }));
}
