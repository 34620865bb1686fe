// What a key or a pad's button is called, in the player's language and as it is printed.

import { type Language, lookUp, type Table } from "../kit/languages.ts";
import { printedOn } from "./layout.ts";

/** What the player last played with. */
export type Hand = "keys" | "pad" | "touch";

/** A key that is not here goes by its code. */
const en = {
  Space: "Space",
  Enter: "Enter",
  Escape: "Esc",
  Shift: "Shift",
  Control: "Ctrl",
  Backspace: "Backspace",
  Delete: "Del",
  Insert: "Ins",
  Home: "Home",
  End: "End",
  PageUp: "Page Up",
  PageDown: "Page Down",
  Left: "left",
  Right: "right",
  Button: "Button",
  Axis: "Axis",
};

export const WORDS: Table<keyof typeof en> = { name: "keyNames", en };

const SIGNS: Record<string, string> = {
  ...{ Left: "←", Right: "→", Up: "↑", Down: "↓" },
  ...{ Add: "+", Subtract: "-", Multiply: "*", Divide: "/", Decimal: "." },
};

/** The standard layout's buttons, as most pads print them. */
const PAD_BUTTONS = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3"];

export function isPad(name: string): boolean {
  return name.startsWith("Pad");
}

/** `name` is as in a `KeyMap`. */
export function nameOfKey(name: string, language: Language): string {
  const say = (word: string): string => lookUp(WORDS, language, word) ?? SIGNS[word] ?? word;
  const [, kind, rest] = /^(PadAxis|Pad|Arrow|Numpad|Key|Digit|)(.*)/.exec(name) ?? [];
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(name) ?? [];
  if (modifier) return `${say(modifier)} ${say(side)}`;
  if (kind === "PadAxis") return `${say("Axis")} ${rest}`;
  if (kind === "Pad") return SIGNS[rest] ?? PAD_BUTTONS[+rest] ?? `${say("Button")} ${rest}`;
  if (kind === "Arrow") return SIGNS[rest];
  if (kind === "Numpad") return `Num ${say(rest)}`;
  // The digits are printed on their keys even where they need Shift.
  const printed = (kind !== "Digit" && printedOn(name)) || say(rest);
  // The capital of ß is two letters.
  return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
}

/** Those of an action's keys that are on the device in hand. */
export function keysInHand(names: readonly string[] = [], hand: Hand): string[] {
  return names.filter((name) => isPad(name) === (hand === "pad"));
}

/**
 * What stands in a hint for an action's keys. `which` is "" for the first, "*" for all, or ":+" for
 * the key "+" if it is one of them. If the device in hand has none, the other's are named.
 */
export function hintFor(
  names: readonly string[] = [],
  which: string,
  hand: Hand,
  language: Language,
): string {
  const inHand = keysInHand(names, hand);
  const usable = inHand.length > 0 ? inHand : names;
  const one = usable.find((name) => name === which.slice(1)) ?? usable[0];
  if (!one) return "–";
  return (which === "*" ? usable : [one]).map((name) => nameOfKey(name, language)).join("/");
}
