// The daily challenge. A day is counted from 1970 in UTC, so it is the same for everyone.

import type { GameName } from "../../common/games/list.ts";
import type { Words } from "../kit/words.ts";
import { dotted } from "../library/describe.ts";
import type { GameView } from "../play/view.ts";
import { configFor, type GameConfig } from "../storage/config.ts";
import { listGames } from "../storage/log.ts";
import type { Store } from "../storage/store.ts";
import type { Key } from "./words.ts";

const DAY_MS = 86_400_000;

export const today = (): number => Math.floor(Date.now() / DAY_MS);

/** Such as 2026-12-26. */
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const idOf = (day: number): string => `daily-${dateOf(day)}`;

/** Its seed is the date, read as a number. Nothing that the player has chosen plays a part. */
export function dailyConfig(view: GameView, day: number): GameConfig {
  return configFor(view, {
    ...view.daily?.(day),
    game: view.name,
    seed: Number(dateOf(day).replaceAll("-", "")),
  });
}

export interface Standing {
  /** The best score on that day, or 0. */
  best: number;
  /** The days in a row on which it was played. A day that is not yet played does not break it. */
  streak: number;
}

export function standingOn(store: Store, game: GameName, day: number): Standing {
  const bests = new Map<unknown, number>();
  for (const { table, facts, score, unfinished } of listGames(store)) {
    if (unfinished || !table.startsWith(`${game}:`)) continue;
    bests.set(facts?.challenge, Math.max(bests.get(facts?.challenge) ?? 0, score));
  }
  const best = bests.get(idOf(day)) ?? 0;
  const last = best > 0 ? day : day - 1;
  let streak = 0;
  while (bests.get(idOf(last - streak))) streak++;
  return { best, streak };
}

/** Today's best and the streak, as far as there are any. */
export function standingToday(store: Store, game: GameName, words: Words<Key>): string {
  const { best: score, streak: days } = standingOn(store, game, today());
  return dotted(score > 0 && words("todaysBest", { score }), days > 0 && words("streak", { days }));
}
