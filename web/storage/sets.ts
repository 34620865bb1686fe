// The player's own sets of levels, and which set and settings each game is played with.

import * as v from "valibot";
import type { GameName } from "../../common/games/list.ts";
import { configFor, type Fields, type GameConfig, type StorageSpec } from "./config.ts";
import { collection, MaybeText } from "./item.ts";
import { digestOfList, LIBRARY_FIELDS, type LibraryFields, referenceIn, unpack } from "./levels.ts";
import type { Store } from "./store.ts";

/** The fields of a setup that hold a game's levels. */
export type Levels = Fields;

export interface LevelSet extends Levels {
  name: string;
}

export interface StoredSet extends LibraryFields {
  id: string;
  name: string;
  /** The names of its levels, in a game whose setups have no room for them. */
  titles?: string[];
  /** The id of the workshop's draft that it was made from. */
  draft?: string;
}

export interface Choice {
  /** The id of a set. Without it, ours is played. */
  set?: string;
  /** Fields of the setup. */
  terms: Fields;
}

/** The fields of a setup that another set of levels makes stale. */
export function levelFieldsOf({ levels }: StorageSpec): string[] {
  return levels ? [levels.field, ...(levels.dependents ?? []), "save"] : [];
}

/** Its id is its game, and the id that a `Choice` names it by. */
export const setOf = collection<Omit<StoredSet, "id">>(
  "set",
  2,
  v.looseObject({
    ...LIBRARY_FIELDS,
    name: v.string(),
    titles: v.optional(v.array(v.string())),
    draft: MaybeText,
  }),
);

export const choiceOf = collection<Choice>(
  "choice",
  1,
  v.object({ set: MaybeText, terms: v.record(v.string(), v.unknown()) }),
);

/** The oldest first. */
export function listSets(store: Store, game: GameName): StoredSet[] {
  return store
    .readAll((id) => setOf(`${game}:${id}`))
    .filter(({ removed }) => !removed)
    .sort((one, other) => one.date - other.date);
}

/** The digest of the levels of a setup, packed or not. Ours have none. */
export function levelsIdOf({ levels }: StorageSpec, setup: Fields): string | undefined {
  const list = levels && setup[levels.field];
  return Array.isArray(list) ? digestOfList(list) : referenceIn(list);
}

/** The name of a set that has the levels of this setup. One that is removed is the last resort. */
export function nameOfLevels(store: Store, game: StorageSpec, setup: Fields): string | undefined {
  const id = levelsIdOf(game, setup);
  const sets = id ? store.readAll(setOf, `${game.name}:`) : [];
  const same = sets.filter((set) => levelsIdOf(game, set.setup) === id);
  return (same.find(({ removed }) => !removed) ?? same[0])?.name;
}

export function readChoice(store: Store, game: GameName): Choice {
  return store.read(choiceOf(game)) ?? { terms: {} };
}

export function keepChoice(store: Store, game: GameName, choice: Choice): boolean {
  return store.write(choiceOf(game), choice);
}

export function chooseSet(store: Store, game: StorageSpec, set: string | undefined): boolean {
  const { terms } = readChoice(store, game.name);
  return keepChoice(store, game.name, { set, terms: forAnySet(game, terms) });
}

/** The page's own fields outrank the player's choice, and a page's save stands alone. */
export function chosenConfig(store: Store, spec: StorageSpec, page: Fields = {}): GameConfig {
  const game = spec.name;
  const plain = configFor(spec, { ...page, game });
  if (page.save) return plain;
  const { set, terms } = readChoice(store, game);
  const pageHasLevels = spec.levels !== undefined && page[spec.levels.field] !== undefined;
  const chosen = set && !pageHasLevels ? store.read(setOf(`${game}:${set}`)) : undefined;
  const levels = chosen && !chosen.removed ? unpack(store, chosen.setup) : undefined;
  const fitting = pageHasLevels || (set && !levels) ? forAnySet(spec, terms) : terms;
  for (const stored of [{ ...fitting, ...levels }, levels]) {
    try {
      return configFor(spec, { ...stored, ...page, game });
    } catch {
      // The stored terms no longer fit the set, or the set does not fit the page.
    }
  }
  return plain;
}

/** Leaves out the terms that belonged to one set, such as how many of its levels are played. */
function forAnySet(game: StorageSpec, terms: Fields): Fields {
  const stale = levelFieldsOf(game);
  return Object.fromEntries(Object.entries(terms).filter(([field]) => !stale.includes(field)));
}
