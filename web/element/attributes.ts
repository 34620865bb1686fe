// The attributes: what each may hold, how its text is read, and the property that mirrors it.

import { checkChoice, checkInteger, checkObject } from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import { MAX_SEED } from "../../common/engine/saves.ts";
import type { GameName } from "../../common/games/list.ts";
import type { AnyCartridge } from "../../worker/cartridge/types.ts";
import { FINISHES, type Finish, VOLUMES, type Volume } from "../kit/finishes.ts";
import { LANGUAGES } from "../kit/languages.ts";

export interface Attributes {
  game: GameName;
  /** Without one, each game draws its own. */
  seed: number | undefined;
  /** The address of a file of the game's levels: one level, a zip of them or a disc. */
  levels: string;
  /** Fields of a setup as JSON, for a page with no script of its own. `update` outranks it. */
  config: string;
  /** `daily`, or the code in a link that has a score to beat. It outranks the seed and the setup. */
  challenge: string;
  finish: Finish;
  /** `quiet` takes away the glow. It has nothing to do with sound. */
  volume: Volume;
  /** The sound switch. A player's own setting outranks the page's first one. */
  sound: boolean;
  /** What a screen reader calls the case. */
  label: string;
  /** Shows the tube without the case. */
  bare: boolean;
  /** `en`, `fr`, `es`, `pt`, `de` or `id`. By default, the browser's language. */
  lang: string;
}

export const DEFAULTS: Attributes = {
  game: "swarf",
  seed: undefined,
  levels: "",
  config: "",
  challenge: "",
  finish: "aluminium",
  volume: "full",
  sound: false,
  label: "",
  bare: false,
  lang: "",
};

export type Attribute = keyof Attributes;
export const ATTRIBUTES = Object.keys(DEFAULTS) as Attribute[];

/** What an attribute's text stands for. It is not checked. */
export function fromText(name: Attribute, text: string | null): unknown {
  if (text === null) return DEFAULTS[name];
  if (typeof DEFAULTS[name] === "boolean") return text !== "false" && text !== "off";
  return name === "seed" && /^\d+$/.test(text) ? Number(text) : text;
}

export function checkAttribute(name: Attribute, value: unknown): void {
  if (name === "game" && isCartridge(value)) return;
  if (name === "finish") checkChoice("bad-option", name, value, FINISHES);
  else if (name === "volume") checkChoice("bad-option", name, value, VOLUMES);
  else if (name === "seed") checkInteger("bad-setup", name, value, 0, MAX_SEED);
  else if (name === "config" && typeof value === "string") fieldsIn(value);
  else if (typeof DEFAULTS[name] === "boolean")
    checkChoice("bad-option", name, value, [true, false]);
  else checkText(name, value);
}

/** It is checked when the element takes it. */
export function isCartridge(game: unknown): game is AnyCartridge {
  return typeof game === "object" && game !== null;
}

export function fieldsIn(config: string): Record<string, unknown> {
  try {
    return checkObject("bad-option", "config", JSON.parse(config || "{}"));
  } catch {
    throw new ArcadeError("bad-option", `config must be a JSON object, not ${quote(config)}`);
  }
}

export function checkText(name: string, value: unknown): void {
  if (typeof value === "string") return;
  throw new ArcadeError("bad-option", `${name} must be text, not ${quote(value)}`);
}

export function writeAttribute(element: Element, name: string, value: unknown): void {
  if (value === undefined || value === null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/** Gives each attribute a property. Every element has `lang` already. */
export function reflect(prototype: Element): void {
  for (const name of ATTRIBUTES.filter((name) => name !== "lang")) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: Element) {
        return fromText(name, this.getAttribute(name));
      },
      set(this: Element & { update(options: object): void }, value: unknown) {
        if (name === "game" && isCartridge(value)) this.update({ game: value });
        else writeAttribute(this, name, value);
      },
    });
  }
}

/** The player's sound switch outranks the page's. Their look and language fill in what it left out. */
export function adoptChoices(
  element: Element,
  settings: { sound?: boolean; finish?: string; volume?: string; lang?: string },
): void {
  if (settings.sound !== undefined) writeAttribute(element, "sound", settings.sound);
  const known = { finish: FINISHES, volume: VOLUMES, lang: Object.keys(LANGUAGES) };
  for (const [name, values] of Object.entries<readonly string[]>(known)) {
    const value = settings[name as keyof typeof known] ?? "";
    if (values.includes(value) && !element.hasAttribute(name)) element.setAttribute(name, value);
  }
}

/** A property set before the element was defined hides its accessor, so it is set again. */
export function adoptEarlyProperties(element: Element): void {
  for (const name of ATTRIBUTES) {
    const early = Object.getOwnPropertyDescriptor(element, name);
    if (early && Reflect.deleteProperty(element, name)) Reflect.set(element, name, early.value);
  }
}
