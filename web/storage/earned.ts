// What a player has earned in a game, such as a feat. Each is an item of its own, so that what two
// tabs or two devices have earned simply adds up.

import * as v from "valibot";
import { Count, collection } from "./item.ts";
import type { Store } from "./store.ts";

/** Its id is its game and its name. */
export const earnedOf = collection(
  "earned",
  1,
  v.looseObject({ date: Count, removed: v.optional(Count) }),
);

/** A name is made of letters, digits and `_.:-`. */
export function earn(store: Store, game: string, ...names: string[]): void {
  const earned = readEarned(store, game);
  for (const name of names) {
    if (!earned.has(name)) store.write(earnedOf(`${game}:${name}`), { date: Date.now() });
  }
}

export function readEarned(store: Store, game: string): Set<string> {
  const items = store.readAll((name) => earnedOf(`${game}:${name}`));
  return new Set(items.filter(({ removed }) => !removed).map(({ id }) => id));
}
