// The save or game in progress that the player has picked in the Library, on its way to the tube.

import * as v from "valibot";
import { type AutosavedGame, listWaiting } from "./autosaves.ts";
import { collection } from "./item.ts";
import { listSaves, type StoredSave } from "./saves.ts";
import type { Store } from "./store.ts";

/** Its id is its game. */
const requestOf = collection(
  "request",
  1,
  v.object({ category: v.picklist(["save", "playing"]), id: v.string() }),
);

/** The next element to load this game opens it, on this page or on the next. */
export function request(
  store: Store,
  game: string,
  category: "save" | "playing",
  id: string,
): void {
  store.write(requestOf(game), { category, id });
}

export function takeRequest(
  store: Store,
  game: string,
): { save?: StoredSave; current?: AutosavedGame } {
  const wanted = store.read(requestOf(game));
  if (!wanted) return {};
  store.remove(requestOf(game).name);
  const isWanted = ({ id }: { id: string }): boolean => id === wanted.id;
  if (wanted.category === "playing") return { current: listWaiting(store).find(isWanted) };
  const save = listSaves(store, game).find(isWanted);
  // It opens under the rules that the Library names beside it.
  return { save: save && { ...save, anyRules: false } };
}
