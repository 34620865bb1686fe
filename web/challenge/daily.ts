// The daily challenge: one game for each date, and the streak of days on which it was played.

import type { GameName } from "../../common/games/list.ts";
import type { Words } from "../kit/words.ts";
import { dotted } from "../library/describe.ts";
import type { GameView } from "../play/view.ts";
import { configFor, type GameConfig } from "../storage/config.ts";
import { type LoggedGame, listGames } from "../storage/log.ts";
import type { Store } from "../storage/store.ts";
import { dateOf, dayOf, localDayAt, today, utcDayAt } from "./calendar.ts";
import type { Key } from "./words.ts";

/** Its games are logged under this, and its link ends with it. */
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

type DailyGame = LoggedGame & { day: number };

export function standingOn(store: Store, game: GameName, day: number): Standing {
  const games = listGames(store).flatMap((logged): DailyGame[] => {
    const { table, facts, score, unfinished } = logged;
    const own = dayOf(String(facts?.challenge).replace("daily-", ""));
    const counts = score > 0 && !unfinished && table.startsWith(`${game}:`);
    return counts && own !== undefined ? [{ ...logged, day: own }] : [];
  });
  const best = games.reduce((most, it) => (it.day === day ? Math.max(most, it.score) : most), 0);
  const played = daysPlayed(games);
  const last = played.has(day) ? day : day - 1;
  let streak = 0;
  while (played.has(last - streak)) streak++;
  return { best, streak };
}

/** Today's best and the streak, as far as there are any. */
export function standingToday(store: Store, game: GameName, words: Words<Key>): string {
  const { best: score, streak: days } = standingOn(store, game, today());
  return dotted(score > 0 && words("todaysBest", { score }), days > 0 && words("streak", { days }));
}

/** A game counts for its day if it was begun on that day, and not from an old link. */
function daysPlayed(games: DailyGame[]): Set<number> {
  const onTime = games.filter(({ facts, day }) => facts?.begun === dateOf(day));
  // Games without `begun` went by the UTC date. They all move together, so that their streak stays
  // whole, and ends on the day that the player's calendar showed for the last of them.
  const byUtc = games.filter(({ facts }) => facts?.begun === undefined);
  const { date = 0 } = byUtc[byUtc.length - 1] ?? {};
  const shift = localDayAt(date) - utcDayAt(date);
  return new Set([...onTime.map(({ day }) => day), ...byUtc.map(({ day }) => day + shift)]);
}
