import type { KeyMap } from "../input/keyboard.ts";
import type { Kept, Store } from "./store.ts";

/** What the player has chosen. A choice never made is absent, and the page's own stands. */
export interface Settings {
  sound?: boolean;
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
  frameGraph?: boolean;
  /** For each game. */
  keys?: Record<string, KeyMap | undefined>;
}

const TYPES: Record<keyof Settings, string> = {
  sound: "boolean",
  finish: "string",
  volume: "string",
  lang: "string",
  name: "string",
  pointerLock: "boolean",
  practice: "boolean",
  quality: "string",
  frameGraph: "boolean",
  keys: "object",
};

const isNames = (names: unknown): boolean =>
  Array.isArray(names) && names.every((name) => typeof name === "string");

export const SETTINGS: Kept<Settings> = {
  name: "settings",
  version: 1,
  parse: (data) =>
    Object.entries(TYPES).every(([key, type]) => [type, "undefined"].includes(typeof data[key])) &&
    Object.values(data.keys ?? {})
      .flatMap(Object.values)
      .every(isNames)
      ? data
      : undefined,
};

export function readSettings(store: Store): Settings {
  return store.read(SETTINGS) ?? {};
}

export function changeSettings(store: Store, change: Settings): boolean {
  return store.write(SETTINGS, { ...readSettings(store), ...change });
}
