// All that a player has, as one list, and the only code that destroys any of it.

import { autosaveOf, listWaiting } from "./autosaves.ts";
import { anyDraftOf } from "./drafts.ts";
import type { Collection, ItemKey } from "./item.ts";
import { levelsOf, type PackedSetup } from "./levels.ts";
import { referencesIn } from "./references.ts";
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
}

/** In the order of the Library page. */
const COLLECTIONS = {
  set: setOf,
  save: saveOf,
  playing: autosaveOf,
  draft: anyDraftOf,
  replay: replayOf,
  scores: scoreFileOf,
} satisfies Record<string, Collection<Listed>>;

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
  for (const thing of all) {
    const own = levelsIn(thing).filter((name) => thing.category === "set" || users.get(name) === 1);
    thing.bytes += lengthOf(store, [nameOf(thing), ...own]);
  }
  return all.sort((one, other) => other.date - one.date);
}

/** Counted in characters, which are nearly all of one byte. */
export function roomInUse(store: Store): number {
  const tapes = store.readAll(replayOf).reduce((sum, { size }) => sum + size, 0);
  const names = allNames(store).filter((name) => !/^(tape|pending):/.test(name));
  return tapes + lengthOf(store, names);
}

/** The name of its item in the store. */
export function nameOf({ category, id }: Named): string {
  return COLLECTIONS[category](id).name;
}

export function rename(store: Store, thing: Named, name: string): void {
  change(store, thing, { name });
}

/** A set takes along the replays of games on its levels, unless another set has those too. */
export function remove(store: Store, thing: Named): LibraryEntry[] {
  const things = listLibrary(store).filter(({ removed }) => !removed);
  const gone = things.filter((it) => nameOf(it) === nameOf(thing));
  if (thing.category === "set" && gone.length > 0) {
    const isOnIt = usesLevelsOf(gone[0]);
    const others = things.filter((it) => it !== gone[0] && isOnIt(it));
    const isLast = others.every(({ category }) => category !== "set");
    if (isLast) gone.push(...others.filter(({ category }) => category === "replay"));
  }
  const removed = Date.now();
  for (const each of gone) change(store, each, { removed });
  return gone;
}

/** Brings back a thing, and whatever went along with it. */
export function restore(store: Store, thing: Named): void {
  const things = listLibrary(store);
  const found = things.find((it) => nameOf(it) === nameOf(thing));
  if (!found?.removed) return;
  const isOnIt = usesLevelsOf(found);
  const along = things.filter(
    (it) => found.category === "set" && it.removed === found.removed && isOnIt(it),
  );
  for (const each of new Set([found, ...along])) change(store, each, { removed: undefined });
}

/** Deletes these removed things for good, with the levels that nothing else uses. */
export async function deleteRemoved(store: Store, things: readonly Named[]): Promise<void> {
  // Another tab may have brought one back, or begun to use its levels.
  if (!(await store.area.database.load())) return;
  for (const thing of things) {
    if (!store.read(keptOf(thing))?.removed) continue;
    store.remove(nameOf(thing));
    if (thing.category === "replay") store.remove(tapeOf(thing.id).name);
  }
  const users = allNames(store).filter((name) => !name.startsWith("levels:"));
  const used = new Set(users.flatMap((name) => referencesIn(store.text(name))));
  for (const id of store.list(levelsOf("").name)) {
    if (!used.has(levelsOf(id).name)) store.remove(levelsOf(id).name);
  }
  await store.settled();
}

function keptOf({ category, id }: Named): ItemKey<Listed> {
  return COLLECTIONS[category](id);
}

function change(store: Store, thing: Named, fields: Partial<Listed>): void {
  const kept = keptOf(thing);
  const value = store.read(kept);
  if (value) store.write(kept, { ...value, ...fields });
}

function levelsIn({ setup }: Listed): string[] {
  return referencesIn(JSON.stringify(setup));
}

function usesLevelsOf(set: Listed): (thing: Listed) => boolean {
  const lists = levelsIn(set).sort().join();
  return (thing) => lists !== "" && levelsIn(thing).sort().join() === lists;
}

function allNames({ area }: Store): string[] {
  return [...area.local.names(), ...area.database.names()];
}

function lengthOf(store: Store, names: string[]): number {
  return names.reduce((sum, name) => sum + (store.text(name)?.length ?? 0), 0);
}
