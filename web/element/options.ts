import { checkChoice, checkObject } from "../../worker/checks.ts";
import type { Setup } from "../../worker/common.ts";
import { settleSetup } from "../../worker/engine/setup.ts";
import { ArcadeError, quote } from "../../worker/errors.ts";
import { FINISHES, type Finish, VOLUMES, type Volume } from "../case/finishes.ts";
import type { Programme } from "../runtime/director.ts";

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
}

export type Options = Partial<Dress> & Partial<Setup>;

export const ATTRIBUTES = ["game", "finish", "volume", "sound", "label", "bare"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const DEFAULTS = {
  game: "swarf",
  finish: "aluminium",
  volume: "full",
  sound: false,
  label: "",
  bare: false,
} as const;

export type Fields = Record<string, unknown>;

/** Parts options into attributes and fields of the setup. `undefined` restores a default. */
export function sortOptions(options: unknown): { attributes: Fields; fields: Fields } {
  const sorted = { attributes: {} as Fields, fields: {} as Fields };
  for (const [name, value] of Object.entries(checkObject("bad-option", "options", options))) {
    const isAttribute = ATTRIBUTES.includes(name as Attribute);
    if (isAttribute && value !== undefined) checkAttribute(name as Attribute, value);
    sorted[isAttribute ? "attributes" : "fields"][name] = value;
  }
  return sorted;
}

export function checkAttribute(name: Attribute, value: unknown): void {
  if (name === "finish") checkChoice("bad-option", name, value, FINISHES);
  else if (name === "volume") checkChoice("bad-option", name, value, VOLUMES);
  else if (name === "sound" || name === "bare")
    checkChoice("bad-option", name, value, [true, false]);
  else if (typeof value !== "string") {
    throw new ArcadeError("bad-option", `${name} must be text, not ${quote(value)}`);
  }
}

/** Checks a game and its fields as the engine will, and returns a copy. */
export function programmeOf(game: unknown, fields: Fields): Programme {
  const given = Object.fromEntries(Object.entries(fields).filter(([, it]) => it !== undefined));
  const { seed, ...programme } = settleSetup({ seed: 0, ...given, game });
  return "seed" in given ? { ...programme, seed } : programme;
}
