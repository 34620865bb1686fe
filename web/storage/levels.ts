// A list of levels is stored once, under a digest of its content. Setups refer to it by that.

import * as v from "valibot";
import type { GameName } from "../../common/games/list.ts";
import { Count, family, MaybeText } from "./kept.ts";
import { digest } from "./names.ts";
import type { Fields } from "./programme.ts";
import type { Store } from "./store.ts";

/** The fields of a setup, with `{ $levels: DIGEST }` in place of each list. */
export type Packed = Fields & { game: GameName };

/** What the things in a player's library have in common. */
export interface Holding {
  /** In milliseconds since 1970. */
  date: number;
  setup: Packed;
  name?: string;
  /** What its levels were called, for when no set has them. */
  levelsName?: string;
  /** When the player removed it. It can be brought back until it is deleted for good. */
  removed?: number;
}

export const HOLDING = {
  date: Count,
  // A game that only a later release has is no damage: no list here asks for it.
  setup: v.looseObject({ game: v.string() as v.GenericSchema<unknown, GameName> }),
  name: MaybeText,
  levelsName: MaybeText,
  removed: v.optional(Count),
};

export const levelsOf = family("levels", 1, v.object({ list: v.array(v.unknown()) }));

/** A thousand levels take some milliseconds to digest, and an autosave has none to spare. */
const digests = new WeakMap<object, string>();

export function digestOfList(list: unknown[]): string {
  if (!digests.has(list)) digests.set(list, digest(list));
  return digests.get(list) as string;
}

/** Stores each list that the device does not have yet. */
export function pack(store: Store, setup: { game: GameName }): Packed {
  return mapFields(setup, (list) => {
    if (!Array.isArray(list)) return list;
    const $levels = digestOfList(list);
    const kept = levelsOf($levels);
    const isThere = store.text(kept.name) && !store.area.database.wasRefused(kept.name);
    if (!isThere) store.write(kept, { list });
    return { $levels };
  });
}

/** Whether the device has every list of a setup. */
export function hasLevels(store: Store, setup: object): boolean {
  const lists = Object.values(setup).filter(Array.isArray);
  return lists.every((list) => store.text(levelsOf(digestOfList(list)).name));
}

/** Returns nothing if a list is not on the device. */
export function unpack(store: Store, packed: Packed): Packed | undefined {
  const setup = mapFields(packed, (value) => {
    const reference = referenceIn(value);
    return reference ? store.read(levelsOf(reference))?.list : value;
  });
  return Object.values(setup).includes(undefined) ? undefined : setup;
}

export function referenceIn(field: unknown): string | undefined {
  return (field as { $levels?: string } | null | undefined)?.$levels;
}

function mapFields(setup: object, map: (value: unknown) => unknown): Packed {
  const fields = Object.entries(setup).map(([key, value]) => [key, map(value)]);
  return Object.fromEntries(fields);
}
