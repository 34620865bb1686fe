// The backups that this device has made and taken in.

import * as v from "valibot";
import { anyDraftOf } from "./drafts.ts";
import { Count, collection, type ItemKey, MaybeText } from "./item.ts";
import { listGames } from "./log.ts";
import { setOf } from "./sets.ts";
import type { Store } from "./store.ts";

/** A backup is offered after this many games. A set or a draft counts for five of them. */
const GAMES_WORTH_A_BACKUP = 10;
const GAMES_FOR_A_SET = 5;

const EXPORTED: ItemKey<{ date: number }> = {
  name: "exported",
  version: 1,
  schema: v.looseObject({ date: Count }),
};

/** The names of the `items` that one backup added, so that they can be removed together. */
export const importedOf = collection(
  "imported",
  1,
  v.looseObject({
    date: Count,
    name: MaybeText,
    removed: v.optional(Count),
    items: v.array(v.string()),
  }),
);

export function noteBackup(store: Store): void {
  store.write(EXPORTED, { date: Date.now() });
}

export function lastBackupDate(store: Store): number | undefined {
  return store.read(EXPORTED)?.date;
}

/** Whether much has been earned or made since the last one. */
export function isBackupDue(store: Store): boolean {
  const since = lastBackupDate(store) ?? -1;
  const count = (items: { date: number; removed?: number }[]): number =>
    items.filter(({ date, removed }) => date > since && !removed).length;
  const games = count(listGames(store).filter(({ unfinished }) => !unfinished));
  const drafts = store.readAll(anyDraftOf).filter(({ untouched }) => !untouched);
  const made = count([...store.readAll(setOf), ...drafts]);
  return games + GAMES_FOR_A_SET * made >= GAMES_WORTH_A_BACKUP;
}
