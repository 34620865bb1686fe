// Putting sets of levels in the library, and taking them out whole. Play itself needs none of this.

import type { GameName } from "../../common/games/list.ts";
import { configOf } from "./any-game.ts";
import { defined, type Fields } from "./config.ts";
import { digest } from "./ids.ts";
import { pack, unpack } from "./levels.ts";
import {
  keepChoice,
  type LevelSet,
  type Levels,
  listSets,
  readChoice,
  type StoredSet,
  setOf,
} from "./sets.ts";
import type { Store } from "./store.ts";

const NUMBER = / \(\d+\)$/;

type Titled = { name?: string };

/** The lists are kept as a setup has them, so that saves and replays share them. Bad ones throw. */
export function keepSet(
  store: Store,
  game: GameName,
  id: string,
  { name, ...levels }: LevelSet,
  about: Partial<StoredSet> = {},
): void {
  const config: Fields = configOf({ ...levels, game });
  const fields = Object.keys(defined(levels));
  const settled = Object.fromEntries(
    fields.map((field) => [field, config[field] ?? levels[field]]),
  );
  const lost = fields.find((field) => isTitled(levels[field]) && !isTitled(settled[field]));
  const titles = lost ? (levels[lost] as Titled[]).map((level) => level.name ?? "") : undefined;
  const setup = pack(store, { ...settled, game });
  store.write(setOf(`${game}:${id}`), { date: Date.now(), ...about, name, setup, titles });
}

/**
 * A set that is brought is named after its content, so one brought twice is kept once, under the
 * name that it has. With `terms`, it is played under those from now on.
 */
export function keepBrought(
  store: Store,
  game: GameName,
  wanted: string,
  levels: Levels,
  terms?: Fields,
): { id: string; name: string; wasKnown: boolean } {
  const id = digest(levels);
  const known = listSets(store, game).find((set) => set.id === id);
  const about = { date: known?.date ?? Date.now(), terms: terms ?? known?.terms };
  const name = known?.name ?? freeName(store, game, wanted);
  keepSet(store, game, id, { ...levels, name }, about);
  return { id, name, wasKnown: known !== undefined };
}

/**
 * Keeps a workshop's draft as a set. An earlier set of that draft and name gives way to it, and goes
 * where removed things wait.
 */
export function keepMade(
  store: Store,
  game: GameName,
  draft: string,
  set: LevelSet,
): { name: string; hasReplaced: boolean } {
  const id = `made-${digest([draft, set])}`;
  const versions = listSets(store, game).filter(
    (it) => it.draft === draft && [it.name, it.name.replace(NUMBER, "")].includes(set.name),
  );
  const earlier = versions.filter((it) => it.id !== id);
  const name = versions[0]?.name ?? freeName(store, game, set.name);
  keepSet(store, game, id, { ...set, name }, { draft });
  for (const { id: old, ...rest } of earlier) {
    store.write(setOf(`${game}:${old}`), { ...rest, removed: Date.now() });
    const choice = readChoice(store, game);
    if (choice.set === old) keepChoice(store, game, { ...choice, set: id });
  }
  return { name, hasReplaced: earlier.length > 0 };
}

/** A set is chosen by its name, so a second of the same name gets a number. */
function freeName(store: Store, game: GameName, wanted: string): string {
  const taken = new Set(listSets(store, game).map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} (${number})`;
  return name;
}

/** The set as it was given to `keepSet`, unless its levels are missing. */
export function wholeSet(store: Store, { name, setup, titles }: StoredSet): LevelSet | undefined {
  const unpacked = unpack(store, setup);
  if (!unpacked) return undefined;
  const { game: _, ...levels } = unpacked;
  const field = Object.keys(levels).find((key) => holdsLevels(levels[key]));
  if (!titles || !field) return { name, ...levels };
  const titled = (levels[field] as object[]).map((level, at) =>
    titles[at] ? { name: titles[at], ...level } : level,
  );
  return { name, ...levels, [field]: titled };
}

function isTitled(list: unknown): boolean {
  return Array.isArray(list) && list.some((level: Titled) => level.name);
}

/** A set's other lists, such as patterns, are lists of lists. */
function holdsLevels(list: unknown): boolean {
  return Array.isArray(list) && !Array.isArray(list[0]);
}
