// The merging of a backup into a device. It adds to what is there, and destroys nothing of it.

import * as v from "valibot";
import { SETUPS } from "../../common/games/setups.ts";
import { configOf } from "./any-game.ts";
import { type AutosavedGame, autosaveOf } from "./autosaves.ts";
import { type Backup, type Item, type Items, readAfresh } from "./backup.ts";
import { importedOf } from "./backup-history.ts";
import { damagedOf } from "./damaged.ts";
import { anyDraftOf } from "./drafts.ts";
import { earnedOf } from "./earned.ts";
import { digest, freshId } from "./ids.ts";
import { type Collection, type ItemKey, parseItem } from "./item.ts";
import { inOriginalOrder } from "./key-order.ts";
import { digestOfList, levelsOf, type PackedSetup, unpack } from "./levels.ts";
import { gameOf, hasEnded } from "./log.ts";
import { replayOf, tapeOf } from "./replays.ts";
import { saveOf, spentOf } from "./saves.ts";
import { scoreFileOf } from "./score-board.ts";
import { choiceOf, type StoredSet, setOf } from "./sets.ts";
import { SETTINGS } from "./settings.ts";
import type { Store } from "./store.ts";
import { upgrade } from "./version-1.ts";
import { welcomeOf } from "./welcome.ts";

export interface Merged {
  /** The names of the items that it added or brought up to date. */
  added: string[];
  /** How many were left out, as damaged or from a later release. */
  skipped: number;
  /** Whether all that was added has reached the device. */
  stored: boolean;
}

/** The others only serve these. */
const isCounted = (name: string): boolean => !/^(levels|tape|spent|welcome):/.test(name);

/** `file` is what the Library calls the backup. It rejects if the device cannot be read. */
export async function mergeBackup(
  store: Store,
  { version, items }: Backup,
  file?: string,
): Promise<Merged> {
  await readAfresh(store);
  const upgraded = version === 1 ? upgrade(items) : { items: inOriginalOrder(items), skipped: [] };
  const { written, created, skipped } = mergeItems(store, upgraded.items);
  // Whatever else it has brought is in the Library by itself.
  if (created.some((name) => /^(game|earned):/.test(name))) {
    store.write(importedOf(freshId()), {
      date: Date.now(),
      name: file,
      items: created.filter(isCounted),
    });
  }
  return {
    added: written.filter(isCounted),
    skipped: skipped.length + upgraded.skipped.length,
    stored: await store.settled(),
  };
}

/** Takes items of this release, in one transaction. */
export function mergeItems(
  store: Store,
  items: Items,
): Pick<Merger, "written" | "created" | "skipped"> {
  const merger = new Merger(store, items);
  const isNewDevice = !holdsAnything(store);
  // In an order that puts each item after those that it refers to.
  merger.take(levelsOf, keepOurs, ({ list }, id) => digestOfList(list) === id);
  merger.take(spentOf, keepOurs);
  merger.take(tapeOf, keepOurs, undefined, (_, id) => !store.read(replayOf(id)));
  merger.takeGames();
  merger.take(earnedOf, restore);
  merger.take(scoreFileOf, restore);
  merger.take(anyDraftOf, restore);
  merger.take(damagedOf, restore);
  merger.take(replayOf, restore, (it, id) => merger.isPlayable(it) && tapeOf(id).name in items);
  merger.takeSets();
  merger.takeSaves();
  merger.takeAutosaves();
  merger.takeChoices(isNewDevice);
  merger.takeTheRest();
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

function digestOfSet({ setup }: Pick<StoredSet, "setup">): string {
  return digest(Object.entries(setup).sort());
}

function holdsAnything(store: Store): boolean {
  const kinds = ["settings", "choice:", "playing:", "game:", "scores:", "set:", "save:"];
  return kinds.some((kind) => store.list(kind).length > 0);
}

class Merger {
  /** The names of the items that were written, of those that were not here before, and of those left out. */
  readonly written: string[] = [];
  readonly created: string[] = [];
  readonly skipped: string[] = [];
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
      const key = collection(id);
      const theirs = parseItem(key, JSON.stringify(item));
      if (theirs.state !== "good" || !isSound(theirs.value, id)) this.skipped.push(name);
      else if (isWanted(theirs.value, id)) {
        const ours = this.#store.read(key);
        this.#write(key, ours ? join(ours, theirs.value, id) : theirs.value);
      }
    }
  }

  isPlayable = ({ setup }: { setup: PackedSetup }): boolean => {
    const key = JSON.stringify({ ...setup, seed: undefined });
    if (!this.#playable.has(key)) {
      try {
        const whole = unpack(this.#store, setup);
        // Only a page that has somebody else's game can check its setup.
        const isOurs = SETUPS.some(({ name }) => name === setup.game);
        this.#playable.set(key, !!(whole && isOurs ? configOf(whole) : whole));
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
      return isCorrected
        ? { ...ours, name: theirs.name, signed: theirs.signed }
        : restore(ours, theirs);
    });
  }

  /** The first release changed a set in place, so two of one id may differ. Both are kept. */
  takeSets(): void {
    const join: Join<Omit<StoredSet, "id">> = (ours, theirs, id) => {
      if (digestOfSet(ours) === digestOfSet(theirs)) return restore(ours, theirs);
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
  takeAutosaves(): void {
    const store = this.#store;
    const putBy = ({ id, ...game }: AutosavedGame): void => {
      const copy = autosaveOf(digest([id, game.inputs]));
      store.write(copy, { ...game, removed: Date.now() });
      store.remove(autosaveOf(id).name);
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

  /** Only a device with nothing on it takes the rules and the settings, and never Practice. */
  takeChoices(isNewDevice: boolean): void {
    const store = this.#store;
    // Its visitor was taken for a newcomer, but may be a player with a past who has moved house.
    const guesses = isNewDevice ? store.readAll(welcomeOf) : [];
    for (const { id } of guesses) store.remove(welcomeOf(id).name);
    this.take(welcomeOf, keepOurs, undefined, () => isNewDevice);
    this.take(choiceOf, keepOurs, undefined, () => isNewDevice);

    const settings = parseItem(SETTINGS, JSON.stringify(this.#left.get(SETTINGS.name)));
    this.#left.delete(SETTINGS.name);
    if (settings.state === "good") {
      if (isNewDevice) this.#write(SETTINGS, { ...settings.value, practice: undefined });
    } else if (settings.state !== "absent") this.skipped.push(SETTINGS.name);
  }

  /** Such as a benchmark's result. Its own reader checks it, like anything on the device. */
  takeTheRest(): void {
    for (const [name, item] of this.#left) {
      if (this.#store.text(name) !== undefined) continue;
      this.#write({ name, version: item.version, schema: v.looseObject({}) }, item);
    }
  }

  #write<Value extends object>(key: ItemKey<Value>, value: Value | undefined): void {
    if (value === undefined) return;
    const before = this.#store.text(key.name);
    const ours = this.#store.read(key) as { removed?: number } | undefined;
    this.#store.write(key, value);
    if (this.#store.text(key.name) === before) return;
    this.written.push(key.name);
    if (!ours || ours.removed) this.created.push(key.name);
  }
}
