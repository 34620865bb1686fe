// Judges a frame rate from the gaps between frames.

import { TICK_MS } from "../../../common/engine/clock.ts";

/** In percent. A device that drops no more than this holds its frame rate. */
export const MOST_DROPPED = 2;

/** The percentage of sixty frames a second that never came. Gaps are in milliseconds. */
export function droppedOf(gaps: readonly number[]): number {
  if (gaps.length === 0) return 100;
  const missed = gaps.reduce((sum, gap) => sum + Math.max(Math.round(gap / TICK_MS) - 1, 0), 0);
  const turns = gaps.reduce((sum, gap) => sum + gap) / TICK_MS;
  return Math.min(Math.round((1000 * missed) / turns) / 10, 100);
}

const [FEWEST_BALLS, FIRST_BALLS, MOST_BALLS] = [1000, 20_000, 1_000_000];

/**
 * The most balls for which a trial held, or 0. It goes up or down in leaps until it has passed the limit,
 * and then closes in on it. One failure may be bad luck, so each is tried a second time.
 */
export async function mostThatHolds(
  trials: number,
  holds: (balls: number) => Promise<boolean>,
): Promise<number> {
  let [held, failed, doubted] = [0, Infinity, 0];
  for (let trial = 0; trial < trials && held < MOST_BALLS && failed > FEWEST_BALLS; trial++) {
    const balls = nextToTry(held, failed);
    if (await holds(balls)) held = balls;
    else if (doubted === balls) failed = balls;
    else doubted = balls;
  }
  return held;
}

function nextToTry(held: number, failed: number): number {
  if (failed === Infinity) return held === 0 ? FIRST_BALLS : Math.min(2 * held, MOST_BALLS);
  if (held === 0) return Math.max(failed / 4, FEWEST_BALLS);
  return Number(Math.sqrt(held * failed).toPrecision(2));
}
