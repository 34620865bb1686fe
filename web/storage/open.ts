import { firstReleaseItems, oldDamagedItems } from "./outdated.ts";
import type { Store } from "./store.ts";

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
