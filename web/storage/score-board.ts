// Blockbuster's score board.

import type { ScoreEntry } from "../../worker/formats/scores.ts";
import { isCount, type Kept, type Store } from "./store.ts";

export interface Entry extends ScoreEntry {
  /** The game that it stands for, and so that game's save. An imported entry has none. */
  id?: string;
  /** It was logged by a save that has since gone. */
  died?: boolean;
}

export const BOARD_LENGTH = 12;
const MOST_FOR_A_NAME = 3;

/** Whether the game with this id is saved, or is being played. */
export type IsAlive = (id: string) => boolean;

function boardOf(table: string): Kept<{ entries: Entry[] }> {
  const isEntry = ({ score, balls, name }: Entry): boolean =>
    isCount(score) && isCount(balls) && typeof name === "string";
  return {
    name: `scores:${table}`,
    version: 1,
    parse: ({ entries }) =>
      Array.isArray(entries) && entries.every(isEntry) ? { entries } : undefined,
  };
}

/** Best first. Imported entries can make it longer than the board that is shown. */
export function readEntries(store: Store, table: string, isAlive: IsAlive): Entry[] {
  return (store.read(boardOf(table))?.entries ?? []).map((entry) => {
    const dead = entry.balls > 0 && !(entry.id && isAlive(entry.id));
    return dead ? { ...entry, balls: 0, died: true } : entry;
  });
}

/** Logs a game, in place of any entry that it had. Returns whether that reached the device. */
export function logEntry(store: Store, table: string, entry: Entry, isAlive: IsAlive): boolean {
  const others = readEntries(store, table, isAlive).filter(({ id }) => id !== entry.id);
  const finished = new Map<string, number>();
  let places = BOARD_LENGTH;
  const entries = ranked([...others, entry]).filter(({ id, name, balls }) => {
    if (id !== undefined && balls === 0) finished.set(name, (finished.get(name) ?? 0) + 1);
    if (id !== undefined && balls === 0 && Number(finished.get(name)) > MOST_FOR_A_NAME)
      return false;
    return places-- > 0 || id === undefined;
  });
  return store.write(boardOf(table), { entries });
}

/** Keeps every entry of a score file, but a file read twice counts once. */
export function importEntries(store: Store, table: string, imported: ScoreEntry[]): boolean {
  const entries = store.read(boardOf(table))?.entries ?? [];
  const keyOf = ({ score, name }: Entry): string => `${score}:${name}`;
  const known = new Map<string, number>();
  for (const entry of entries) known.set(keyOf(entry), (known.get(keyOf(entry)) ?? 0) + 1);
  const fresh = imported.filter((entry) => {
    const seen = known.get(keyOf(entry)) ?? 0;
    known.set(keyOf(entry), seen - 1);
    return seen <= 0;
  });
  return store.write(boardOf(table), { entries: ranked([...entries, ...fresh]) });
}

export function nameOf({ name, died }: Entry): string {
  return died ? `${name}+` : name;
}

/** Of equal scores, the earlier stays ahead. */
function ranked(entries: Entry[]): Entry[] {
  return entries.sort((one, other) => other.score - one.score);
}
