// A list of levels is stored once, under a digest of its content. Setups refer to it by that.

import * as v from "valibot";
import type { Fields } from "./config.ts";
import { digest } from "./ids.ts";
import { Count, collection, MaybeText } from "./item.ts";
import type { Store } from "./store.ts";

/** The fields of a setup, with `{ $levels: DIGEST }` in place of each list. */
export type PackedSetup = Fields & { game: string };

/** What the things in a player's library have in common. */
export interface LibraryFields {
  /** In milliseconds since 1970. */
  date: number;
  setup: PackedSetup;
  name?: string;
  /** What its levels were called, for when no set has them. */
  levelsName?: string;
  /** When the player removed it. It can be brought back until it is deleted for good. */
  removed?: number;
}

export const LIBRARY_FIELDS = {
  date: Count,
  // Any game may be named: a page keeps what belongs to those that it does not have.
  setup: v.looseObject({ game: v.string() }),
  name: MaybeText,
  levelsName: MaybeText,
  removed: v.optional(Count),
};

export const levelsOf = collection("levels", 1, v.object({ list: v.array(v.unknown()) }));

/** A thousand levels take some milliseconds to digest, and an autosave has none to spare. */
const digests = new WeakMap<object, string>();

export function digestOfList(list: unknown[]): string {
  if (!digests.has(list)) digests.set(list, digest(list));
  return digests.get(list) as string;
}

/** Stores each list that the device does not have yet. */
export function pack(store: Store, setup: { game: string }): PackedSetup {
  return mapFields(setup, (list) => {
    if (!Array.isArray(list)) return list;
    const $levels = digestOfList(list);
    const key = levelsOf($levels);
    if (!store.text(key.name)) store.write(key, { list });
    return { $levels };
  });
}

/** Whether the device has every list of a setup. */
export function hasLevels(store: Store, setup: object): boolean {
  const lists = Object.values(setup).filter(Array.isArray);
  return lists.every((list) => store.text(levelsOf(digestOfList(list)).name));
}

/** Returns nothing if a list is not on the device. */
export function unpack(store: Store, packed: PackedSetup): PackedSetup | undefined {
  const setup = mapFields(packed, (value) => {
    const reference = referenceIn(value);
    return reference ? store.read(levelsOf(reference))?.list : value;
  });
  return Object.values(setup).includes(undefined) ? undefined : setup;
}

export function referenceIn(field: unknown): string | undefined {
  return (field as { $levels?: string } | null | undefined)?.$levels;
}

export function mapFields(setup: object, map: (value: unknown) => unknown): PackedSetup {
  const fields = Object.entries(setup).map(([key, value]) => [key, map(value)]);
  return Object.fromEntries(fields);
}
