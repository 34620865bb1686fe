import { checkChoice, checkObject } from "../../worker/checks.ts";
import type { Setup } from "../../worker/common.ts";
import { ArcadeError, quote } from "../../worker/errors.ts";
import { FINISHES, type Finish, VOLUMES, type Volume } from "../case/finishes.ts";
import type { Fields } from "../runtime/programme.ts";
import { en } from "../strings/en.ts";
import type { Strings } from "../strings/words.ts";

/** The options that are also attributes, apart from `game`. */
export interface Dress {
  finish: Finish;
  /** `quiet` takes away the glow. It has nothing to do with sound. */
  volume: Volume;
  /** The sound switch. A player's own setting outranks the page's first one. */
  sound: boolean;
  /** What a screen reader calls the case. */
  label: string;
  /** Shows the tube without the case. */
  bare: boolean;
  /** `en`, `fr` or `es`. By default, the browser's language. */
  lang: string;
}

/** The options that are not attributes, and not part of the setup. */
export interface Extras {
  /** Replaces any of the arcade's own. */
  strings: Partial<Strings>;
  /** The prefix of its keys in `localStorage`, or `false` to keep nothing on the device. */
  storage: string | false;
}

export type Options = Partial<Dress> & Partial<Extras> & Partial<Setup>;

export const ATTRIBUTES = ["game", "finish", "volume", "sound", "label", "bare", "lang"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DEFAULTS = {
  game: "swarf",
  finish: "aluminium",
  volume: "full",
  sound: false,
  label: "",
  bare: false,
  lang: "",
} as const;

const EXTRAS: Record<keyof Extras, (value: unknown) => void> = {
  storage: (value) => value === false || checkText("storage", value),
  strings(value) {
    for (const [key, text] of Object.entries(checkObject("bad-option", "strings", value))) {
      if (!(key in en)) throw new ArcadeError("bad-option", `there is no string ${quote(key)}`);
      checkText(`strings.${key}`, text);
    }
  },
};

/** Parts options by kind, and checks all but the setup's fields. `undefined` restores a default. */
export function sortOptions(options: unknown): Record<"attributes" | "extras" | "fields", Fields> {
  const sorted = { attributes: {} as Fields, extras: {} as Fields, fields: {} as Fields };
  for (const [name, value] of Object.entries(checkObject("bad-option", "options", options))) {
    const isAttribute = ATTRIBUTES.includes(name as Attribute);
    const isExtra = Object.keys(EXTRAS).includes(name);
    if (isAttribute && value !== undefined) checkAttribute(name as Attribute, value);
    if (isExtra && value !== undefined) EXTRAS[name as keyof Extras](value);
    sorted[isAttribute ? "attributes" : isExtra ? "extras" : "fields"][name] = value;
  }
  return sorted;
}

export function checkAttribute(name: Attribute, value: unknown): void {
  if (name === "finish") checkChoice("bad-option", name, value, FINISHES);
  else if (name === "volume") checkChoice("bad-option", name, value, VOLUMES);
  else if (name === "sound" || name === "bare")
    checkChoice("bad-option", name, value, [true, false]);
  else checkText(name, value);
}

function checkText(name: string, value: unknown): void {
  if (typeof value === "string") return;
  throw new ArcadeError("bad-option", `${name} must be text, not ${quote(value)}`);
}
