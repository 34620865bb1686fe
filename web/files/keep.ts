import type { GameView, Taken } from "../play/view.ts";
import { keepSave } from "../storage/saves.ts";
import { importEntries, importRecord } from "../storage/score-files.ts";
import { keepBrought } from "../storage/set-keeping.ts";
import { chooseSet } from "../storage/sets.ts";
import type { Store } from "../storage/store.ts";

/** Stores what a game took, and chooses its levels. Returns whether it all reached the device. */
export async function keepTaken(
  store: Store,
  view: GameView,
  title: string,
  { levels, scoreLists = [], records = [], saves = [] }: Taken,
): Promise<boolean> {
  const isChosen = !levels || chooseSet(store, view, keepBrought(store, view.name, title, levels));
  for (const { table, entries, name } of scoreLists) importEntries(store, table, entries, name);
  for (const { table, record } of records) importRecord(store, table, record);
  for (const { id, setup, name } of saves) keepSave(store, id, setup, { anyRules: true, name });
  return (await store.settled()) && isChosen;
}
