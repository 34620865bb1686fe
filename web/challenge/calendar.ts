// Days are numbered from 1 January 1970, and each player's turn at their own midnight.

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

/** The day that the player's calendar showed at this time. */
export function localDayAt(time: number): number {
  return utcDayAt(time - new Date(time).getTimezoneOffset() * MINUTE_MS);
}

export const utcDayAt = (time: number): number => Math.floor(time / DAY_MS);

export const today = (): number => localDayAt(Date.now());

/** Such as 2026-12-26. */
export const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** Undoes `dateOf`, for a date that there is. */
export function dayOf(date: string): number | undefined {
  const day = utcDayAt(Date.parse(date));
  return day >= 0 && dateOf(day) === date ? day : undefined;
}

/** Calls `show` each minute and whenever the page is seen again. A timer sleeps with its device. */
export function followTheClock(show: () => void): void {
  setInterval(show, MINUTE_MS);
  document.addEventListener("visibilitychange", show);
}
