import type { Scope } from "../kit/scope.ts";
import type { Action, Listener } from "./actions.ts";
import { learnKey, letterOf, printedOn } from "./layout.ts";

/**
 * The keys for each action. A single character is the one printed on the key, in any layout. A
 * longer name is a `KeyboardEvent.code`: a place on the keyboard, which suits steering. A gamepad
 * has `Pad0`, `Pad1`…, `PadLeft`, `PadRight`, `PadUp`, `PadDown`, and `PadAxis2-`, `PadAxis2+`….
 */
export type KeyMap = Partial<Record<Action, readonly string[]>>;

export const COMMON_KEYS: KeyMap = {
  left: ["ArrowLeft", "KeyA", "PadLeft"],
  right: ["ArrowRight", "KeyD", "PadRight"],
  fire: ["Space", "Pad0", "Pad1"],
  start: ["Enter", "NumpadEnter", "Pad9"],
  pause: ["p"],
  halt: ["Escape"],
  sound: ["m"],
  fullScreen: ["f"],
  menu: ["h", "?", "Pad8"],
};

export interface KeyListener extends Listener {
  keys(): KeyMap;
  /** False leaves the key to the page, as Esc is when there is nothing to stop. */
  wants(action: Action): boolean;
}

/** The keys that a control needs for itself, while it has the focus. */
const CONTROLS: [selector: string, keys: RegExp][] = [
  ["[type=range]", /^(Arrow|Page|Home|End)/],
  ["input, select", /^(?!Escape)/],
  ["button, a", /^( |Enter)$/],
];

const MODIFIERS = { ctrlKey: "Control", altKey: "Alt", metaKey: "Meta" } as const;

/** Listens only while `target` has the focus, so the page and other games keep their keys. */
export function listenToKeys(scope: Scope, target: HTMLElement, listener: KeyListener): void {
  scope.listen(target, "keydown", (event: KeyboardEvent) => {
    const keys = listener.keys();
    learnKey(event);
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.key === "Meta" && !event.repeat) listener.releaseAll();
    if (isShortcut(event, keys) || worksAControl(event)) return;
    // A thumb that slips onto an idle arrow must not scroll the game away.
    if (event.code.startsWith("Arrow")) event.preventDefault();
    const action = actionOf(event, keys);
    if (!action || !listener.wants(action)) return;
    event.preventDefault();
    if (!event.repeat) listener.press(action, event.code);
  });
  scope.listen(target, "keyup", (event: KeyboardEvent) => {
    // Alt would open the browser's menu as it comes up.
    if (event.key === "Alt" && actionOf(event, listener.keys())) event.preventDefault();
    listener.release(event.code);
  });
  scope.listen(target, "focusout", (event: FocusEvent) => {
    if (!target.contains(event.relatedTarget as Node | null)) listener.releaseAll();
  });
  scope.listen(window, "blur", () => listener.releaseAll());
}

/** A modifier that has been given an action is a key like any other. */
function isShortcut(event: KeyboardEvent, keys: KeyMap): boolean {
  return Object.entries(MODIFIERS).some(
    ([flag, name]) =>
      event[flag as keyof typeof MODIFIERS] &&
      !actionNamed(keys, `${name}Left`) &&
      !actionNamed(keys, `${name}Right`),
  );
}

function worksAControl({ target, key }: KeyboardEvent): boolean {
  const [, keys] = CONTROLS.find(([selector]) => (target as Element).matches(selector)) ?? [];
  return keys?.test(key) ?? false;
}

/** The last name is for a key that types another character while Shift or Alt is held to fire. */
function actionOf(event: KeyboardEvent, keys: KeyMap): Action | undefined {
  const named = (name = ""): Action | undefined => actionNamed(keys, name);
  return named(event.code) ?? named(letterOf(event)) ?? named(printedOn(event.code));
}

export function actionNamed(keys: KeyMap, name: string): Action | undefined {
  return (Object.keys(keys) as Action[]).find((action) => keys[action]?.includes(name));
}

/** The names that an action loses when `name` is given to another. The two Enters go together. */
export function takenWith(name: string): string[] {
  return name === "Enter" ? [name, "NumpadEnter"] : [name];
}
