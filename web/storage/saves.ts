import * as v from "valibot";
import { configFor, type Fields, type GameConfig, type StorageSpec } from "./config.ts";
import { Count, collection, MaybeFlag } from "./item.ts";
import { LIBRARY_FIELDS, type LibraryFields, type PackedSetup, pack, unpack } from "./levels.ts";
import { levelFieldsOf } from "./sets.ts";
import type { Store } from "./store.ts";

export interface StoredSave extends LibraryFields {
  id: string;
  /** All that is needed to go on: levels, settings and `save`. */
  setup: PackedSetup & { save: { level: number; score: number } };
  /** It came from an original's file, which names no rules. It is played under those chosen. */
  anyRules?: boolean;
}

export const saveOf = collection<Omit<StoredSave, "id">>(
  "save",
  2,
  v.looseObject({
    ...LIBRARY_FIELDS,
    setup: v.looseObject({
      ...LIBRARY_FIELDS.setup.entries,
      save: v.looseObject({ level: Count, score: Count }),
    }),
    anyRules: MaybeFlag,
  }),
);

/** Marks a save that has been loaded, by its id and date, so that no backup can bring it back. */
export const spentOf = collection("spent", 1, v.object({}));

export function hasSave(store: Store, id: string): boolean {
  const save = store.read(saveOf(id));
  return save !== undefined && !save.removed;
}

/** The newest first. */
export function listSaves(store: Store, game: string): StoredSave[] {
  const saves = store
    .readAll(saveOf)
    .filter(({ setup, removed }) => setup.game === game && !removed);
  return saves.sort((one, other) => other.date - one.date);
}

export function keepSave(
  store: Store,
  id: string,
  config: GameConfig,
  about: Partial<StoredSave> = {},
): void {
  const setup = pack(store, config) as StoredSave["setup"];
  store.write(saveOf(id), { date: Date.now(), ...about, setup });
}

export function spendSave(store: Store, { id, date }: StoredSave): void {
  store.write(spentOf(`${id}:${date}`), {});
  store.remove(saveOf(id).name);
}

/** What a save is played with, while `chosen` is on show. It throws if the save makes no sense. */
export function configOfSave(
  store: Store,
  game: StorageSpec,
  save: StoredSave,
  chosen: GameConfig,
): GameConfig {
  const own = unpack(store, save.setup) ?? {};
  return configFor(game, save.anyRules ? underRulesOf(chosen, game, own) : own);
}

/** The levels and progress of a save, with the other fields of `chosen`. */
export function underRulesOf(chosen: GameConfig, game: StorageSpec, save: Fields): Fields {
  const own = levelFieldsOf(game).map((field) => [field, save[field]]);
  return { ...chosen, ...Object.fromEntries(own), seed: undefined };
}
