// Finds what earlier releases stored in a form or a place that this one does not use.

import type { Store } from "./store.ts";

const FIRST_RELEASE = /^((best|scores|replay|save|set|current|draft):|spent$)/;
const OLD_DAMAGE = /:damaged$/;

/** Those that have not left localStorage yet. */
export function firstReleaseItems(store: Store): string[] {
  return store.local.names().filter((name) => FIRST_RELEASE.test(name) && !OLD_DAMAGE.test(name));
}

/** Those that were set aside as `NAME:damaged`. */
export function oldDamagedItems(store: Store): string[] {
  return [...store.local.names(), ...store.list()].filter((name) => OLD_DAMAGE.test(name));
}
