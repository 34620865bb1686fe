// The log of games. It only grows: score boards, records and bests are views of it.

import * as v from "valibot";
import { Count, collection, MaybeFlag, MaybeText } from "./item.ts";
import type { Store } from "./store.ts";

export interface LoggedGame {
  id: string;
  /** The name of its score table, which begins with the name of the game. */
  table: string;
  score: number;
  /** In milliseconds since 1970. */
  date: number;
  /** These two are missing from a game that an original or the first release logged. */
  level?: number;
  seed?: number;
  name?: string;
  /** When the name was last corrected. */
  signed?: number;
  /** The balls left, if it ended in a save. The save has the same id. */
  balls?: number;
  /** The id of the saved game that it went on from. */
  from?: string;
  /** It was paused with this score. That can be a best, but has no place on a board. */
  unfinished?: boolean;
  /** A few values of the game's own, such as the medals won. */
  facts?: Record<string, unknown>;
  /** It came in a backup that the player has removed. */
  removed?: number;
}

export const Facts = v.optional(v.record(v.string(), v.unknown()));

export const gameOf = collection<Omit<LoggedGame, "id">>(
  "game",
  1,
  v.looseObject({
    table: v.string(),
    score: Count,
    date: Count,
    level: v.optional(Count),
    seed: v.optional(Count),
    name: MaybeText,
    signed: v.optional(Count),
    balls: v.optional(Count),
    from: MaybeText,
    unfinished: MaybeFlag,
    facts: Facts,
    removed: v.optional(Count),
  }),
);

/** The oldest first. Without a `table`, those of every game. */
export function listGames(store: Store, table?: string): LoggedGame[] {
  const games = store
    .readAll(gameOf)
    .filter((game) => !game.removed && (table === undefined || game.table === table));
  return games.sort((one, other) => one.date - other.date);
}

export function logGame(store: Store, { id, ...game }: LoggedGame): void {
  store.write(gameOf(id), game);
}

export function signGame(store: Store, id: string, name: string): void {
  const game = store.read(gameOf(id));
  if (game) logGame(store, { ...game, id, name, signed: Date.now() });
}

/**
 * A backup can take a game in progress, or `run`, to another device, and it can then end on both.
 * So each ending has an id of its own, and the same ending always has the same.
 */
export function endingId(run: string, tick: number, score: number): string {
  return `${run}-${tick}-${score}`;
}

/** The id under which a run is logged while it is paused. */
export function pausedId(run: string): string {
  return `${run}-paused`;
}

/** Whether a run has been played to an end at this tick or a later one. */
export function hasEnded(store: Store, run: string, tick: number): boolean {
  return store.list(gameOf(`${run}-`).name).some((rest) => Number.parseInt(rest, 10) >= tick);
}
