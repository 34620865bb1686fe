// The originals' scores and records, as a player brings them. Bringing one twice adds nothing.

import { digest } from "./ids.ts";
import { gameOf, logGame } from "./log.ts";
import {
  type Best,
  broughtEntries,
  type Entry,
  likenessOf,
  playedEntries,
  ranked,
  readBest,
  scoreFileOf,
  tally,
} from "./score-board.ts";
import type { Store } from "./store.ts";

/** Leaves out the rows that stand for games in the log, as those of a file from here do. */
export function importEntries(store: Store, table: string, entries: Entry[], name?: string): void {
  const others = without(entries, playedEntries(store, table));
  if (without(others, broughtEntries(store, table)).length === 0) return;
  const rows = ranked(others).map((it): [number, number, string] => [it.score, it.balls, it.name]);
  store.write(scoreFileOf(`${table}:${digest(rows)}`), { table, date: Date.now(), name, rows });
}

export function importRecord(store: Store, table: string, { score, name }: Best): void {
  const id = digest([table, score, name]);
  const best = readBest(store, table);
  const isKnown = store.read(gameOf(id)) || (best.score === score && best.name === name);
  if (!isKnown) logGame(store, { id, table, score, name, date: Date.now() });
}

/** Each of the `known` takes away one entry like itself. */
function without(entries: Entry[], known: Entry[]): Entry[] {
  const [wanted, seen] = [new Map<string, number>(), new Map<string, number>()];
  for (const entry of known) tally(wanted, likenessOf(entry));
  return entries.filter((entry) => {
    const likeness = likenessOf(entry);
    return !wanted.has(likeness) || tally(seen, likeness) > (wanted.get(likeness) as number);
  });
}
