// All that a player has, as one list, and the only code that destroys any of it.

import { autosaveOf, listWaiting } from "./autosaves.ts";
import { readAfresh } from "./backup.ts";
import { importedOf } from "./backup-history.ts";
import { damagedOf } from "./damaged.ts";
import { anyDraftOf } from "./drafts.ts";
import { earnedOf } from "./earned.ts";
import { type Collection, type ItemKey, isTape, levelsNamedIn } from "./item.ts";
import { levelsOf, type PackedSetup } from "./levels.ts";
import { gameOf } from "./log.ts";
import { replayOf, tapeOf } from "./replays.ts";
import { saveOf } from "./saves.ts";
import { scoreFileOf } from "./score-board.ts";
import { setOf } from "./sets.ts";
import type { Store } from "./store.ts";

interface Listed {
  date: number;
  name?: string;
  removed?: number;
  setup?: PackedSetup;
  levelsName?: string;
  score?: number;
  /** Of a draft. */
  levels?: unknown[];
  untouched?: boolean;
  /** Of a score file. */
  rows?: unknown[];
  /** Of a replay. */
  size?: number;
  /** Of a backup that was brought. */
  items?: string[];
  /** Of a damaged item. */
  text?: string;
}

/** In the order of the Library page. */
const COLLECTIONS = {
  set: setOf,
  save: saveOf,
  playing: autosaveOf,
  draft: anyDraftOf,
  replay: replayOf,
  scores: scoreFileOf,
  imported: importedOf,
  damaged: damagedOf,
} satisfies Record<string, Collection<Listed>>;

/** These are not listed, and are removed only with the backup that brought them. */
const UNLISTED: Collection<Listed>[] = [gameOf, earnedOf];

export type Category = keyof typeof COLLECTIONS;
export const CATEGORIES = Object.keys(COLLECTIONS) as Category[];

export interface LibraryEntry extends Listed {
  category: Category;
  id: string;
  /** The room that it takes. Levels count for their set, or else for the one thing that uses them. */
  bytes: number;
}

type Named = Pick<LibraryEntry, "category" | "id">;

/** The newest first, with those that are removed. A game that is open on this page is left out. */
export function listLibrary(store: Store): LibraryEntry[] {
  const waiting = new Set(listWaiting(store).map(({ id }) => id));
  const all = CATEGORIES.flatMap((category) =>
    store
      .readAll<Listed>(COLLECTIONS[category])
      .filter((it) => !it.untouched && (category !== "playing" || it.removed || waiting.has(it.id)))
      .map((it) => ({ ...it, category, bytes: it.size ?? 0 })),
  );
  const users = new Map<string, number>();
  for (const name of all.flatMap(levelsIn)) users.set(name, (users.get(name) ?? 0) + 1);
  for (const entry of all) {
    const own = levelsIn(entry).filter((name) => entry.category === "set" || users.get(name) === 1);
    entry.bytes += lengthOf(store, [nameOf(entry), ...own]);
  }
  return all.sort((one, other) => other.date - one.date);
}

/** Counted in characters, which are nearly all of one byte. */
export function roomInUse(store: Store): number {
  const tapes = store.readAll(replayOf).reduce((sum, { size }) => sum + size, 0);
  const names = store.list().filter((name) => !isTape(name));
  return tapes + lengthOf(store, names);
}

/** The name of its item in the store. */
export function nameOf({ category, id }: Named): string {
  return COLLECTIONS[category](id).name;
}

export function rename(store: Store, entry: Named, name: string): void {
  change(store, keyOf(entry), { name });
}

/** Returns how many other items went along with it. */
export function remove(store: Store, entry: Named): number {
  const key = keyOf(entry);
  const value = store.read(key);
  if (!value || value.removed) return 0;
  const isLive = (other: ItemKey<Listed>): boolean | undefined =>
    store.read(other) && !store.read(other)?.removed;
  // A set's replays stay for as long as another set has the same levels.
  const sets = store.readAll(setOf).filter((set) => !set.removed && usesLevelsOf(value)(set));
  const along =
    entry.category === "set" && sets.length > 1 ? [] : dependentsOf(store, entry).filter(isLive);
  const removed = Date.now();
  for (const each of [key, ...along]) change(store, each, { removed });
  return along.length;
}

/** Brings back an entry, and whatever went along with it. */
export function restore(store: Store, entry: Named): void {
  for (const key of removedWith(store, entry)) change(store, key, { removed: undefined });
}

/** Deletes these removed entries for good, with the levels that nothing else uses. */
export async function deleteRemoved(store: Store, entries: readonly Named[]): Promise<void> {
  // Another tab may have brought one back, or begun to use its levels.
  await readAfresh(store);
  for (const { name } of entries.flatMap((entry) => removedWith(store, entry))) {
    store.remove(name);
    if (name.startsWith("replay:")) store.remove(tapeOf(name.slice("replay:".length)).name);
  }
  const users = store.list().filter((name) => !name.startsWith("levels:"));
  const used = new Set(users.flatMap((name) => levelsNamedIn(store.text(name))));
  for (const id of store.list(levelsOf("").name)) {
    if (!used.has(levelsOf(id).name)) store.remove(levelsOf(id).name);
  }
  await store.settled();
}

/** The replays of games on a set's levels, or all that a backup has brought. */
function dependentsOf(store: Store, entry: Named): ItemKey<Listed>[] {
  const value = store.read(keyOf(entry));
  if (value && entry.category === "set") {
    const replays = store.readAll(replayOf).filter(usesLevelsOf(value));
    return replays.map(({ id }) => replayOf(id));
  }
  const collections: Collection<Listed>[] = [...Object.values(COLLECTIONS), ...UNLISTED];
  return (value?.items ?? []).flatMap((name) => {
    const owner = collections.find((collection) => name.startsWith(collection("").name));
    return owner ? owner(name.slice(owner("").name.length)) : [];
  });
}

/** The entry, if it is removed, and what was removed at the same moment because of it. */
function removedWith(store: Store, entry: Named): ItemKey<Listed>[] {
  const when = store.read(keyOf(entry))?.removed;
  const keys = when ? [keyOf(entry), ...dependentsOf(store, entry)] : [];
  return keys.filter((key) => store.read(key)?.removed === when);
}

function keyOf({ category, id }: Named): ItemKey<Listed> {
  return COLLECTIONS[category](id);
}

function change(store: Store, key: ItemKey<Listed>, fields: Partial<Listed>): void {
  const value = store.read(key);
  if (value) store.write(key, { ...value, ...fields });
}

function levelsIn({ setup }: Listed): string[] {
  return levelsNamedIn(JSON.stringify(setup));
}

function usesLevelsOf(set: Listed): (entry: Listed) => boolean {
  const lists = levelsIn(set).sort().join();
  return (entry) => lists !== "" && levelsIn(entry).sort().join() === lists;
}

function lengthOf(store: Store, names: string[]): number {
  return names.reduce((sum, name) => sum + (store.text(name)?.length ?? 0), 0);
}
