// The originals' scores and records, as a player brings them. Bringing one twice adds nothing.

import { gameOfTable } from "./config.ts";
import { digest } from "./ids.ts";
import { gameOf, type LoggedGame, listGames } from "./log.ts";
import {
  broughtEntries,
  type Entry,
  likenessOf,
  ranked,
  scoreFileOf,
  tally,
} from "./score-board.ts";
import type { Store } from "./store.ts";

export interface ScoreFile {
  /** The score tables that it counts on. */
  tables: string[];
  entries: Entry[];
  /** The name of the file. */
  name?: string;
}

/**
 * Returns how many rows it kept. Such a file names no rules or levels, so one that was downloaded
 * from here is known by its rows: each that is like a game played here, on any table, is left out.
 */
export function importScores(store: Store, file: ScoreFile): number {
  const { tables, entries } = file;
  const played = listGames(store)
    .filter(({ table }) => gameOfTable(table) === gameOfTable(tables[0]))
    .map(({ score, name = "" }) => ({ score, balls: 0, name }));
  const others = without(entries, played);
  if (without(others, broughtEntries(store, tables[0])).length === 0) return 0;
  keepScoreFile(store, { ...file, entries: others }, Date.now());
  return others.length;
}

export function keepScoreFile(store: Store, file: ScoreFile, date: number): void {
  const [table, ...also] = file.tables;
  const rows = ranked(file.entries).map((it): [number, number, string] => [
    it.score,
    it.balls,
    it.name,
  ]);
  const item = { table, ...(also.length > 0 && { also }), date, name: file.name, rows };
  store.write(scoreFileOf(`${table}:${digest(rows)}`), item);
}

/** The second release logged a brought record as a game, which could not be removed. */
export function refileOldRecords(store: Store): void {
  const records = new Map<string, LoggedGame[]>();
  for (const game of listGames(store)) {
    const { id, seed, date, score, name } = game;
    // The first release's games have no seed either, but their ids begin with their dates.
    if (seed !== undefined || date === 0 || id.startsWith(date.toString(36))) continue;
    const likeness = `${score}:${name}`;
    records.set(likeness, [...(records.get(likeness) ?? []), game]);
    store.remove(gameOf(id).name);
  }
  for (const games of records.values()) {
    const [{ score, name = "", date }] = games;
    const tables = games.map(({ table }) => table);
    keepScoreFile(store, { tables, entries: [{ score, balls: 0, name }], name }, date);
  }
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
