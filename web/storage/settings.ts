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
}

const TYPES: Record<keyof Settings, string> = {
  sound: "boolean",
  finish: "string",
  volume: "string",
  lang: "string",
  name: "string",
  pointerLock: "boolean",
};

const SETTINGS: Kept<Settings> = {
  name: "settings",
  version: 1,
  parse: (data) =>
    Object.entries(TYPES).every(([key, type]) => [type, "undefined"].includes(typeof data[key]))
      ? data
      : undefined,
};

export function readSettings(store: Store): Settings {
  return store.read(SETTINGS) ?? {};
}

export function changeSettings(store: Store, change: Settings): boolean {
  return store.write(SETTINGS, { ...readSettings(store), ...change });
}
