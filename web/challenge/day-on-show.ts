// A tab remembers which day's challenge it shows, so that a reload after midnight loses no game.

import type { GameName } from "../../common/games/list.ts";

const keyOf = (game: GameName): string => `phosphor-arcade:day-on-show:${game}`;

/** Nothing for a page that the player has newly come to. */
export function dayOnShow(game: GameName): number | undefined {
  return withSession((session) => {
    const { day, page } = JSON.parse(session.getItem(keyOf(game)) ?? "{}");
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return page === performance.timeOrigin || arrival.type !== "navigate" ? day : undefined;
  });
}

export function noteDayOnShow(game: GameName, day: number): void {
  const note = JSON.stringify({ day, page: performance.timeOrigin });
  withSession((session) => session.setItem(keyOf(game), note));
}

/** Lets go of any earlier day, and returns the challenge that then means today's. */
export function turnToToday(game: GameName): string {
  withSession((session) => session.removeItem(keyOf(game)));
  return "daily";
}

/** A sandboxed frame has none, and then a game left from yesterday waits in the menu. */
function withSession<Result>(use: (session: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
