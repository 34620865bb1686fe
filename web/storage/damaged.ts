// An item that cannot be read is never thrown away: somebody may yet mend it.

import * as v from "valibot";
import { digest } from "./ids.ts";
import { Count, collection, type ItemKey, levelsNamedIn } from "./item.ts";

export interface DamagedItem {
  /** The name that it had. */
  name: string;
  /** Just as it was found. */
  text: string;
  date: number;
  removed?: number;
  /** The lists that its text refers to, so that they are kept and exported with it. */
  uses?: { $levels: string }[];
}

export const damagedOf = collection<DamagedItem>(
  "damaged",
  1,
  v.looseObject({ name: v.string(), text: v.string(), date: Count, removed: v.optional(Count) }),
);

/** The item that takes the place of a damaged one. The same damage always has the same key. */
export function asDamaged(name: string, text: string): [ItemKey<DamagedItem>, DamagedItem] {
  const uses = levelsNamedIn(text).map((list) => ({ $levels: list.split(":")[1] }));
  return [damagedOf(digest([name, text])), { name, text, date: Date.now(), uses }];
}
