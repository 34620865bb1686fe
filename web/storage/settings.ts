import * as v from "valibot";
import type { KeyMap } from "../input/keyboard.ts";
import type { ItemKey } from "./item.ts";
import { SETTINGS_NAME } from "./page-storage.ts";
import type { Store, StoreEvent } from "./store.ts";

/** What the player has chosen. A choice never made is absent, and the page's own stands. */
export interface Settings {
  sound?: boolean;
  /** One of `LOUDNESSES`. */
  loudness?: string;
  /** Sound is offered only once. */
  soundOffered?: boolean;
  /** The site's look and language. A name that this release does not know is kept, and not used. */
  finish?: string;
  volume?: string;
  lang?: string;
  /** For score boards and records. */
  name?: string;
  pointerLock?: boolean;
  practice?: boolean;
  /** One of `QUALITIES`. Without it, the picture adapts. */
  quality?: string;
  oneColour?: boolean;
  frameGraph?: boolean;
  leftHanded?: boolean;
  vibration?: boolean;
  /** One of `WIDE_VIEWS`. Without it, the case goes by the screen. */
  wideView?: string;
  /** These two are for each game. */
  soundSets?: Record<string, string>;
  keys?: Record<string, KeyMap | undefined>;
}

const text = v.optional(v.string());
const flag = v.optional(v.boolean());

export const SETTINGS: ItemKey<Settings> = {
  name: SETTINGS_NAME,
  version: 1,
  // Loose, so that a setting from a later release outlives a visit to this one.
  schema: v.looseObject({
    sound: flag,
    loudness: text,
    soundOffered: flag,
    finish: text,
    volume: text,
    lang: text,
    name: text,
    pointerLock: flag,
    practice: flag,
    quality: text,
    oneColour: flag,
    frameGraph: flag,
    leftHanded: flag,
    vibration: flag,
    wideView: text,
    soundSets: v.optional(v.record(v.string(), v.string())),
    keys: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string())))),
  }),
};

export function readSettings(store: Store): Settings {
  return store.read(SETTINGS) ?? {};
}

export function changeSettings(store: Store, change: Settings): boolean {
  return store.write(SETTINGS, { ...readSettings(store), ...change });
}

export function isChangeOfSettings(event: StoreEvent): boolean {
  return event.type === "changed" && event.names.includes(SETTINGS.name);
}
