// How each wave is harder than the last. Every curve has a limit, so no wave is hopeless.

import { SLOTS } from "./contract";
import { Swarf } from "./state";

/** The formation starts one drop lower each wave, down to this many drops. */
const MOST_STARTING_DROPS = 5;

/** At one step in two ticks the last fastener is still slower than the driver. */
const SHORTEST_STEP_INTERVAL = 2;

export function startingDrops(game: Swarf): i32 {
  return min(game.level - 1, MOST_STARTING_DROPS);
}

/** Ticks between steps: 30 for a full first wave, and fewer as it thins. */
export function stepInterval(game: Swarf): i32 {
  const slack = max(196 / (6 + game.level), 8);
  return SHORTEST_STEP_INTERVAL + (slack * (game.formation.left - 1)) / (SLOTS - 1);
}

/** The most curls that the formation keeps in the air. A diver's curl is extra. */
export function curlLimit(game: Swarf): i32 {
  return min(2 + game.level, 7);
}

export function curlSpeed(game: Swarf): f32 {
  return min<f32>(2.75 + 0.25 * f32(game.level), 4.75);
}

export function nextCurlWait(game: Swarf): i32 {
  const mean = max(62 - 6 * game.level, 22);
  return game.randomBetween(mean / 2, (mean * 3) / 2);
}

export function diveSpeed(game: Swarf): f32 {
  return min<f32>(3.2 + 0.2 * f32(game.level), 5);
}

export function nextDiveWait(game: Swarf): i32 {
  const mean = max(400 - 40 * game.level, 120);
  return game.randomBetween((mean * 2) / 3, (mean * 4) / 3);
}

export function nextSpannerWait(game: Swarf): i32 {
  return game.randomBetween(780, 1380);
}
