// Score boards and bests: views of the log, and of the score files that a player has brought.

import * as v from "valibot";
import { listAutosaves } from "./autosaves.ts";
import { gameOfTable } from "./config.ts";
import { Count, collection, MaybeText } from "./item.ts";
import { listGames } from "./log.ts";
import { hasSave } from "./saves.ts";
import type { Store } from "./store.ts";

export interface Best {
  score: number;
  /** Its holder, in a game that keeps one. */
  name?: string;
  /** The game that set it, and so its replay. */
  id?: string;
}

export interface Entry {
  score: number;
  /** The balls left in a saved game; 0 for a finished one. */
  balls: number;
  name: string;
  /** The game that it stands for. One from a score file has none. */
  id?: string;
  /** It was logged by a save that has since gone. */
  died?: boolean;
}

export const BOARD_LENGTH = 12;
const MOST_FOR_A_NAME = 3;

/** The rows of a score file, best first. Its id is its table and a digest of the rows. */
export const scoreFileOf = collection(
  "scores",
  2,
  v.looseObject({
    table: v.string(),
    /** Other tables that it counts on. */
    also: v.optional(v.array(v.string())),
    date: Count,
    name: MaybeText,
    removed: v.optional(Count),
    rows: v.array(v.tuple([Count, Count, v.string()])),
  }),
);

/** Of equal scores, the earliest. The games with the ids in `except` are left out. */
export function readBest(store: Store, table: string, except: (string | undefined)[] = []): Best {
  const games = listGames(store, table).filter(({ id }) => !except.includes(id));
  const brought = scoreFilesOn(store, table).flatMap(({ rows, date }) =>
    rows.slice(0, 1).map(([score, , name]) => ({ score, name, date })),
  );
  const byDate = [...brought, ...games].sort((one, other) => one.date - other.date);
  const [best] = ranked<Best>(byDate);
  return best?.score > 0 ? { score: best.score, name: best.name, id: best.id } : { score: 0 };
}

/** Every game on a table, best first. Only the `most` best of each score file are looked at. */
export function readEntries(store: Store, table: string, most = Infinity): Entry[] {
  return ranked([...broughtEntries(store, table, most), ...playedEntries(store, table)]);
}

/** Those that a board shows. A score file's rows keep their places, whatever their names. */
export function placed(entries: Entry[]): Entry[] {
  const counts = new Map<string, number>();
  return entries.filter(
    ({ id, name }) => id === undefined || tally(counts, name) <= MOST_FOR_A_NAME,
  );
}

export function nameOf({ name, died }: Entry): string {
  return died ? `${name}+` : name;
}

/** A saved game's entry stands until the game that went on from it has one. */
export function playedEntries(store: Store, table: string): Entry[] {
  const games = listGames(store, table).filter(({ unfinished }) => !unfinished);
  const replaced = new Set(games.map(({ from }) => from));
  const goingOn = new Set(listAutosaves(store).map(({ from }) => from));
  return games.flatMap(({ id, score, balls = 0, name = "" }) => {
    if (score === 0 || replaced.has(id)) return [];
    const died = balls > 0 && !goingOn.has(id) && !hasSave(store, id);
    return died ? { id, score, name, balls: 0, died } : { id, score, name, balls };
  });
}

/** A row that is in several files counts once, and one that is twice in a file counts twice. */
export function broughtEntries(store: Store, table: string, most = Infinity): Entry[] {
  const all = new Map<string, Entry>();
  for (const file of scoreFilesOn(store, table)) {
    const counts = new Map<string, number>();
    for (const [score, balls, name] of file.rows.slice(0, most)) {
      const entry = { score, name, balls: 0, ...(balls > 0 && { died: true }) };
      const likeness = likenessOf(entry);
      all.set(`${tally(counts, likeness)}:${likeness}`, entry);
    }
  }
  return [...all.values()];
}

function scoreFilesOn(store: Store, table: string) {
  return store
    .readAll(scoreFileOf, `${gameOfTable(table)}:`)
    .filter((file) => !file.removed && [file.table, ...(file.also ?? [])].includes(table));
}

/** What stays of an entry through a score file, whatever becomes of its save. */
export function likenessOf({ score, name }: Entry): string {
  return `${score}:${name.normalize().replace(/\+$/, "")}`;
}

/** Counts one more of something, and returns how many there are now. */
export function tally(counts: Map<string, number>, key: string): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}

/** Of equal scores, the earlier stays ahead. */
export function ranked<Scored extends { score: number }>(entries: Scored[]): Scored[] {
  return entries.sort((one, other) => other.score - one.score);
}
