import { checkChoice, checkKeys, checkList, checkObject } from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import type { CommonSetup } from "../../common/engine/types.ts";
import type { Setup } from "../../common/games/types.ts";
import type { AnyCartridge } from "../../worker/cartridge/types.ts";
import { ACTIONS } from "../input/actions.ts";
import type { KeyMap } from "../input/keyboard.ts";
import type { Fields } from "../storage/config.ts";
import {
  ATTRIBUTES,
  type Attribute,
  type Attributes,
  checkAttribute,
  checkText,
} from "./attributes.ts";
import type { Strings } from "./strings.ts";

export type AttributeOptions = Omit<Attributes, "game" | "seed">;

/** The options that are not attributes, and not part of the setup. */
export interface Extras {
  /** Replaces any of the arcade's own. */
  strings: Partial<Strings>;
  /** Replaces the keys of any action. A player's own choice outranks it. */
  keys: KeyMap;
  /** What the menu and the library call the page's own levels. */
  levelsName: string;
  /** The prefix of its keys in `localStorage` and the name of its database, or `false` for none. */
  storage: string | false;
  /** The address of a copy of the arcade's site. With it, a replay can be shared as a link. */
  site: string;
  /** Makes this page the one that shared links lead to, and opens any in its address. */
  links: boolean;
  /** Gives the arcade rules to a player who has no scores under a game's usual ones. */
  welcome: boolean;
  /** Makes the worker: one that serves a cartridge, or ours for a page whose policy forbids blobs. */
  createWorker(): Worker;
}

interface CartridgeSetup extends Omit<CommonSetup, "game"> {
  game: AnyCartridge;
}

export type Options = Partial<AttributeOptions> & Partial<Extras> & Partial<Setup | CartridgeSetup>;

const EXTRAS: Record<keyof Extras, (value: unknown) => void> = {
  storage: (value) => value === false || checkText("storage", value),
  levelsName: (value) => checkText("levelsName", value),
  welcome: (value) => checkChoice("bad-option", "welcome", value, [true, false]),
  links: (value) => checkChoice("bad-option", "links", value, [true, false]),
  site: (value) => checkText("site", value),
  createWorker(value) {
    if (typeof value === "function") return;
    throw new ArcadeError("bad-option", `createWorker must be a function, not ${quote(value)}`);
  },
  strings(value) {
    for (const [key, text] of Object.entries(checkObject("bad-option", "strings", value))) {
      checkText(`strings.${key}`, text);
    }
  },
  keys(value) {
    const keys = checkObject("bad-option", "keys", value);
    checkKeys("bad-option", "keys", keys, ACTIONS);
    for (const [action, names] of Object.entries(keys)) {
      const list = checkList("bad-option", `keys.${action}`, names, 0, 20);
      for (const name of list) checkText(`a key of ${action}`, name);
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
