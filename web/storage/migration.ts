// Moves what earlier releases have left. It is fetched only where there is something to move.

import type { Items } from "./backup.ts";
import { asDamaged } from "./damaged.ts";
import { mergeItems } from "./merge.ts";
import type { Store } from "./store.ts";
import { upgrade } from "./version-1.ts";

/**
 * Takes the names of the first release's items, and of those that were set aside as `NAME:damaged`.
 * An item leaves localStorage only when the transaction is complete. Until then it is moved again
 * at each visit, which adds nothing twice.
 */
export async function migrate(
  store: Store,
  firstRelease: string[],
  setAside: string[],
): Promise<void> {
  const { local } = store;
  const texts = new Map<string, string>();
  for (const name of [...firstRelease, ...setAside]) {
    const text = local.get(name) ?? (setAside.includes(name) ? store.text(name) : undefined);
    // Another element on this page may have moved it while this code was being fetched.
    if (text !== undefined) texts.set(name, text);
  }
  const old: Items = {};
  for (const [name, text] of texts) {
    if (firstRelease.includes(name)) old[name] = parsed(text);
    else {
      store.write(...asDamaged(name.replace(/(:\d{13})?:damaged$/, ""), text));
      store.remove(name);
    }
  }
  const { items, skipped, damaged } = upgrade(old);
  for (const name of damaged) store.write(...asDamaged(name, texts.get(name) as string));
  const merged = mergeItems(store, items);
  if (!(await store.settled()) || merged.skipped.length > 0) return;
  for (const [name, text] of texts) {
    const isFromLaterRelease = skipped.includes(name) && !damaged.includes(name);
    // A tab of the first release may have written to it meanwhile.
    if (!isFromLaterRelease && local.get(name) === text) local.remove(name);
  }
}

function parsed(text: string): Items[string] {
  try {
    return JSON.parse(text);
  } catch {
    return { version: 0 };
  }
}
