import type { Action } from "../input/actions.ts";
import { isPad, nameOfKey } from "../input/key-names.ts";
import { type KeyMap, takenWith } from "../input/keyboard.ts";
import { letterOf } from "../input/layout.ts";
import { connectedPads, PAD_PRESS } from "../input/pads/connected.ts";
import { button, labelled, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { Scope } from "../kit/scope.ts";
import { changeSettings, readSettings } from "../storage/settings.ts";
import type { Context } from "./context.ts";

/** The system keeps these, or never says when they come up. */
const REFUSED = /^(Meta|OS|CapsLock|NumLock|PrintScreen|Unidentified|$)/;

/** B goes back everywhere else, so here it cancels, and is chosen only by holding it. */
const PAD_B = { name: "Pad1", index: 1, holdMs: 1000 };

/** A row for each action. Pressing one waits for the key or the pad's button that is to do it. */
export function keysForm({ words, host, game }: Context): HTMLElement {
  const { store, phrasebook } = host;
  const keyOf = new Map<Action, HTMLElement>();
  const outcome = h("p", { role: "status", class: "outcome" });
  const labelOf = (action: Action): string =>
    game.words(action === "fire" ? game.view.captions.fire : action);
  const nameOf = (name: string): string => {
    const key = nameOfKey(name, phrasebook.language);
    return isPad(name) ? words("onPad", { key }) : key;
  };
  const namesOf = (action: Action): string => host.keys()[action]?.map(nameOf).join(", ") || "–";

  const keep = (keys: KeyMap | undefined): void => {
    changeSettings(store, { keys: { ...readSettings(store).keys, [game.view.name]: keys } });
    host.applySettings();
    for (const [action, key] of keyOf) key.textContent = namesOf(action);
  };

  /** It replaces the action's keys on the same device. `alias` is the same key by another name. */
  const bind = (action: Action, name: string, alias = name): void => {
    const keys = { ...host.keys() };
    for (const other of Object.keys(keys) as Action[]) {
      const before = keys[other] ?? [];
      const rest = before.filter((it) => !takenWith(name).includes(it) && it !== alias);
      const onOtherDevice = rest.filter((it) => isPad(it) !== isPad(name));
      keys[other] = other === action ? [name, ...onOtherDevice] : rest;
      if (other === action || rest.length === before.length) continue;
      const leftBare = rest.length === onOtherDevice.length;
      const values = { key: nameOf(name), action: labelOf(other) };
      outcome.textContent = words(leftBare ? "lastKeyTaken" : "keyTaken", values);
    }
    keep(keys);
    outcome.scrollIntoView({ block: "nearest" });
  };

  const listen = (action: Action, key: HTMLElement): void => {
    const waiting = new Scope();
    waiting.onClose(() => {
      key.textContent = namesOf(action);
      outcome.textContent = "";
    });
    waiting.listen(key, "blur", () => waiting.close());
    waiting.listen(key, "click", () => waiting.close(), { capture: true });
    waiting.listen(key, PAD_PRESS, (event: CustomEvent<string>) => {
      event.preventDefault();
      waiting.close();
      if (event.detail !== PAD_B.name) return bind(action, event.detail);
      setTimeout(() => {
        const isHeld = connectedPads().some(({ buttons }) => buttons[PAD_B.index]?.pressed);
        if (isHeld && key.matches(":focus")) bind(action, PAD_B.name);
      }, PAD_B.holdMs);
    });
    waiting.listen(key, "keydown", (event: KeyboardEvent) => {
      if (event.key === "Tab") return;
      event.preventDefault();
      // The Enter that pressed the button may still be down.
      if (event.repeat) return;
      waiting.close();
      // Space would click the button again as it comes up.
      key.addEventListener("keyup", (event) => event.preventDefault(), { once: true });
      if (REFUSED.test(event.code)) outcome.textContent = words("keyRefused");
      else if (event.key !== "Escape") bind(action, nameFor(event), event.code);
    });
    key.textContent = words("pressAKey");
    key.focus();
    outcome.textContent = words("howToCancel");
    key.parentElement?.after(outcome);
  };

  const rows = (Object.keys(host.keys()) as Action[]).map((action) => {
    const key = button(namesOf(action), () => listen(action, key), { "data-binds": action });
    keyOf.set(action, key);
    return labelled(labelOf(action), key);
  });
  const reset = button(words("usualKeys"), () => {
    outcome.textContent = "";
    keep(undefined);
  });
  return h("div", { class: "keys" }, ...rows, row(reset));
}

/** A key that types a character is kept as that, so that every browser can say what is printed on it. */
function nameFor(event: KeyboardEvent): string {
  const types = /^\S$/.test(event.key) && !/^(Numpad|Digit)/.test(event.code) && !event.shiftKey;
  return types ? letterOf(event) : event.code;
}
