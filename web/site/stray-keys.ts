import type { PhosphorArcade } from "../element/index.ts";

/** The game is all there is on its page, so a key that lands on nothing else is meant for it. */
export function passStrayKeys(arcade: PhosphorArcade): void {
  const around = arcade.closest("dialog") ?? document.body;
  around.addEventListener("keydown", (event) => {
    if (event.target !== around || event.key === "Tab" || !arcade.isConnected) return;
    arcade.focus();
    const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
    const copy = { key, code, repeat, ctrlKey, metaKey, altKey, cancelable: true, bubbles: true };
    arcade.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", copy));
  });
}
