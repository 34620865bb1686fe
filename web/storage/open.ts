import type { Store } from "./store.ts";

/** What earlier releases stored in a form or a place that this one does not use. */
const OUTDATED = /^((best|scores|replay|save|set|current|draft):|spent$)/;
const OLD_DAMAGE = /:damaged$/;

/**
 * Reads what is stored, and brings an earlier release's items up to date. It never rejects, and
 * never waits long: `store.status` says how it went.
 */
export async function openStore(given: Store): Promise<void> {
  const store = given.pinned();
  if (store.status === "opening") await store.refresh();
  const [firstRelease, damaged] = [firstReleaseItems(store), oldDamagedItems(store)];
  if (store.status !== "ready" || firstRelease.length + damaged.length === 0) return;
  // If it cannot be done now, the items stay where they are until the next visit.
  await import("./migration.ts")
    .then(({ migrate }) => migrate(store, firstRelease, damaged))
    .catch(() => {});
}

/** Those that have not left localStorage yet. */
export function firstReleaseItems(store: Store): string[] {
  return store.local.names().filter((name) => OUTDATED.test(name) && !OLD_DAMAGE.test(name));
}

function oldDamagedItems(store: Store): string[] {
  return [...store.local.names(), ...store.list()].filter((name) => OLD_DAMAGE.test(name));
}
