// The player's own sets of levels, and which set and settings each game is played with.

import * as v from "valibot";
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
  /** The rules and settings that it is played under, in place of the player's usual ones. */
  terms?: Fields;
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

const Terms = v.record(v.string(), v.unknown());

/** Its id is its game, and the id that a `Choice` names it by. */
export const setOf = collection<Omit<StoredSet, "id">>(
  "set",
  2,
  v.looseObject({
    ...LIBRARY_FIELDS,
    name: v.string(),
    titles: v.optional(v.array(v.string())),
    draft: MaybeText,
    terms: v.optional(Terms),
  }),
);

export const choiceOf = collection<Choice>("choice", 1, v.object({ set: MaybeText, terms: Terms }));

/** The oldest first. */
export function listSets(store: Store, game: string): StoredSet[] {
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

export function readChoice(store: Store, game: string): Choice {
  return store.read(choiceOf(game)) ?? { terms: {} };
}

/** Nothing, if ours are played. */
export function chosenSet(store: Store, game: string): Omit<StoredSet, "id"> | undefined {
  const { set: id } = readChoice(store, game);
  const set = id ? store.read(setOf(`${game}:${id}`)) : undefined;
  return set?.removed ? undefined : set;
}

export function keepChoice(store: Store, game: string, choice: Choice): void {
  store.write(choiceOf(game), choice);
}

export function chooseSet(store: Store, game: StorageSpec, set: string | undefined): void {
  const { terms } = readChoice(store, game.name);
  keepChoice(store, game.name, { set, terms: forAnySet(game, terms) });
}

/** They go on the set that is `played`, if it has rules of its own, and else on the game. */
export function chooseTerms(
  store: Store,
  game: StorageSpec,
  played: GameConfig,
  terms: Fields,
): void {
  const [choice, set] = [readChoice(store, game.name), chosenSet(store, game.name)];
  const isPlayed = set && levelsIdOf(game, set.setup) === levelsIdOf(game, played);
  if (isPlayed && ownTermsOf(set))
    store.write(setOf(`${game.name}:${choice.set}`), { ...set, terms });
  else keepChoice(store, game.name, { ...choice, terms });
}

/**
 * The page's own fields outrank the player's choice, which outranks the `defaults`. A page's save
 * stands alone.
 */
export function chosenConfig(
  store: Store,
  spec: StorageSpec,
  page: Fields = {},
  defaults: Fields = {},
): GameConfig {
  const game = spec.name;
  const plain = configFor(spec, { ...page, game });
  if (page.save) return plain;
  const { set, terms } = readChoice(store, game);
  const pageHasLevels = spec.levels !== undefined && page[spec.levels.field] !== undefined;
  const chosen = pageHasLevels ? undefined : chosenSet(store, game);
  const levels = chosen && unpack(store, chosen.setup);
  const own = chosen && levels && ownTermsOf(chosen);
  const fitting = pageHasLevels || (set && !levels) ? forAnySet(spec, terms) : terms;
  const wanted = own ? { ...levels, ...own } : { ...defaults, ...fitting, ...levels };
  for (const stored of [wanted, { ...defaults, ...levels }, defaults]) {
    try {
      return configFor(spec, { ...stored, ...page, game });
    } catch {
      // The stored terms no longer fit the set, or the set does not fit the page.
    }
  }
  return plain;
}

/** Nothing, for a set that follows the player's rules. A workshop gives its rules with the levels. */
export function ownTermsOf({ terms, setup }: Omit<StoredSet, "id">): Fields | undefined {
  return terms ?? ("rules" in setup ? {} : undefined);
}

/** Leaves out the terms that belonged to one set, such as how many of its levels are played. */
function forAnySet(game: StorageSpec, terms: Fields): Fields {
  const stale = levelFieldsOf(game);
  return Object.fromEntries(Object.entries(terms).filter(([field]) => !stale.includes(field)));
}
