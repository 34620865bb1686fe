// The merging of a backup into a device. It adds to what is there, and destroys nothing of it.

import * as v from "valibot";
import { configOf } from "./any-game.ts";
import { type AutosavedGame, autosaveOf } from "./autosaves.ts";
import type { Backup, Item, Items } from "./backup.ts";
import { anyDraftOf } from "./drafts.ts";
import { digest } from "./ids.ts";
import { type Collection, type ItemKey, parseItem } from "./item.ts";
import { digestOfList, levelsOf, type PackedSetup, unpack } from "./levels.ts";
import { gameOf, hasEnded } from "./log.ts";
import { replayOf, tapeOf } from "./replays.ts";
import { saveOf, spentOf } from "./saves.ts";
import { scoreFileOf } from "./score-board.ts";
import { choiceOf, type StoredSet, setOf } from "./sets.ts";
import { SETTINGS } from "./settings.ts";
import type { Store } from "./store.ts";
import { upgrade } from "./version-1.ts";

export interface Merged {
  /** How many items were read, and how many were left out as damaged or from a later release. */
  read: number;
  skipped: number;
  /** Whether all that was read has reached the device. */
  stored: boolean;
}

export async function mergeBackup(store: Store, { version, items }: Backup): Promise<Merged> {
  const upgraded = version === 1 ? upgrade(items) : { items, skipped: [] };
  const { skipped, stored } = mergeItems(store, upgraded.items);
  const left = skipped.length + upgraded.skipped.length;
  const read = Object.keys(items).filter((name) => !/^(levels|tape):/.test(name)).length;
  return {
    read: Math.max(read - left, 0),
    skipped: left,
    stored: (await store.settled()) && stored,
  };
}

/** Takes items of this release. Returns the names of those that it could not read. */
export function mergeItems(store: Store, items: Items): { skipped: string[]; stored: boolean } {
  const merger = new Merger(store, items);
  const isNewDevice = !holdsAnything(store);
  // In an order that puts each item after those that it refers to.
  merger.take(levelsOf, keepOurs, ({ list }, id) => digestOfList(list) === id);
  merger.take(spentOf, keepOurs);
  merger.take(tapeOf, keepOurs, undefined, (_, id) => !store.read(replayOf(id)));
  merger.takeGames();
  merger.take(scoreFileOf, restore);
  merger.take(anyDraftOf, restore);
  merger.take(replayOf, restore, (it, id) => merger.isPlayable(it) && tapeOf(id).name in items);
  merger.takeSets();
  merger.takeSaves();
  merger.takeCurrents();
  merger.takeTheRest(isNewDevice);
  return merger;
}

/** Says what to write when both devices have an item, if anything. */
type Join<Value> = (ours: Value, theirs: Value, id: string) => Value | undefined;

const keepOurs = (): undefined => undefined;

/** Importing what was removed here brings it back. */
function restore<Value extends { removed?: number }>(
  ours: Value,
  theirs: Value,
): Value | undefined {
  return ours.removed && !theirs.removed ? { ...ours, removed: undefined } : undefined;
}

function holdsAnything(store: Store): boolean {
  const kinds = ["settings", "choice:", "playing:", "game:", "scores:", "set:", "save:"];
  return kinds.some((kind) => store.list(kind).length > 0);
}

class Merger {
  readonly skipped: string[] = [];
  stored = true;
  readonly #store: Store;
  readonly #left: Map<string, Item>;
  /** Each different setup is checked once, since a thousand replays may share their levels. */
  readonly #playable = new Map<string, boolean>();

  constructor(store: Store, items: Items) {
    this.#store = store;
    this.#left = new Map(Object.entries(items));
  }

  /** An item that is not `isSound` is skipped, and one that is not `isWanted` is passed over. */
  take<Value extends object>(
    collection: Collection<Value>,
    join: Join<Value>,
    isSound: (theirs: Value, id: string) => boolean = () => true,
    isWanted: (theirs: Value, id: string) => boolean = () => true,
  ): void {
    const start = collection("").name;
    for (const [name, item] of this.#left) {
      if (!name.startsWith(start)) continue;
      this.#left.delete(name);
      const id = name.slice(start.length);
      const kept = collection(id);
      const theirs = parseItem(kept, JSON.stringify(item));
      if (theirs.state !== "good" || !isSound(theirs.value, id)) this.skipped.push(name);
      else if (isWanted(theirs.value, id)) {
        const ours = this.#store.read(kept);
        this.#write(kept, ours ? join(ours, theirs.value, id) : theirs.value);
      }
    }
  }

  isPlayable = ({ setup }: { setup: PackedSetup }): boolean => {
    const key = JSON.stringify({ ...setup, seed: undefined });
    if (!this.#playable.has(key)) {
      try {
        this.#playable.set(key, !!configOf(unpack(this.#store, setup) ?? {}));
      } catch {
        this.#playable.set(key, false);
      }
    }
    return this.#playable.get(key) as boolean;
  };

  /** The later correction of a name stands, and a game that has gone on has its higher score. */
  takeGames(): void {
    this.take(gameOf, (ours, theirs) => {
      const isCorrected = (theirs.signed ?? 0) > (ours.signed ?? 0);
      if (theirs.score > ours.score) return theirs;
      return isCorrected ? { ...ours, name: theirs.name, signed: theirs.signed } : undefined;
    });
  }

  /** The first release changed a set in place, so two of one id may differ. Both are kept. */
  takeSets(): void {
    const join: Join<Omit<StoredSet, "id">> = (ours, theirs, id) => {
      if (digest(ours.setup) === digest(theirs.setup)) return restore(ours, theirs);
      const other = setOf(`${id}-${digest(theirs.setup)}`);
      if (!this.#store.read(other)) this.#write(other, theirs);
      return undefined;
    };
    this.take(setOf, join, this.isPlayable);
  }

  /** A save that has been loaded on either device is spent on both. */
  takeSaves(): void {
    const store = this.#store;
    const isSpent = (id: string, date: number): boolean => !!store.read(spentOf(`${id}:${date}`));
    for (const { id, date } of store.readAll(saveOf)) {
      if (isSpent(id, date)) store.remove(saveOf(id).name);
    }
    this.take(
      saveOf,
      (ours, theirs) => (theirs.date > ours.date ? theirs : restore(ours, theirs)),
      this.isPlayable,
      ({ date }, id) => !isSpent(id, date),
    );
  }

  /** A game goes on from wherever it got furthest. One that is overtaken waits among the removed. */
  takeCurrents(): void {
    const store = this.#store;
    const putBy = ({ id, ...game }: AutosavedGame): void => {
      const copy = autosaveOf(digest([id, game.inputs]));
      if (this.#write(copy, { ...game, removed: Date.now() })) store.remove(autosaveOf(id).name);
    };
    for (const game of store.readAll(autosaveOf)) {
      if (!game.removed && hasEnded(store, game.id, game.tick)) putBy(game);
    }
    this.take(
      autosaveOf,
      (ours, theirs, id) => {
        if (theirs.tick <= ours.tick) return restore(ours, theirs);
        if (theirs.removed) return undefined;
        putBy({ ...ours, id });
        return theirs;
      },
      this.isPlayable,
      ({ tick }, id) => !hasEnded(store, id, tick),
    );
  }

  /** Only a device with nothing on it takes the settings, and never Practice. */
  takeTheRest(isNewDevice: boolean): void {
    this.take(choiceOf, keepOurs, undefined, () => isNewDevice);
    for (const [name, item] of this.#left) {
      if (name === SETTINGS.name) {
        const theirs = parseItem(SETTINGS, JSON.stringify(item));
        if (theirs.state !== "good") this.skipped.push(name);
        else if (isNewDevice) this.#write(SETTINGS, { ...theirs.value, practice: undefined });
      } else if (name.startsWith("pending:")) {
        this.skipped.push(name);
      } else if (this.#store.text(name) === undefined) {
        // Such as a benchmark's result. Its own reader checks it, like anything on the device.
        this.#write({ name, version: item.version, schema: v.looseObject({}) }, item);
      }
    }
  }

  #write<Value extends object>(kept: ItemKey<Value>, value: Value | undefined): boolean {
    const stored = value === undefined || this.#store.write(kept, value);
    this.stored &&= stored;
    return stored;
  }
}
