import { type Kept, read, write } from "./store.ts";

/** What the player has chosen. A choice never made is absent, and the page's own stands. */
export interface Settings {
  sound?: boolean;
  /** The site's look. A name that this release does not know is kept, and not used. */
  finish?: string;
  volume?: string;
}

const SETTINGS: Kept<Settings> = {
  name: "settings",
  version: 1,
  parse: (data) => (["boolean", "undefined"].includes(typeof data.sound) ? data : undefined),
};

export function readSettings(): Settings {
  return read(SETTINGS) ?? {};
}

export function changeSettings(change: Settings): boolean {
  return write(SETTINGS, { ...readSettings(), ...change });
}
