// How each wave is harder than the last. Speeds have a limit, so that all can still be dodged. The
// rate of attacks and of sinking have none, so that every game ends.

import { WaveField } from "../contract";
import { Arcade } from "./state";

/** The last few fasteners give up their places, and attack without rest. */
const STRAGGLERS = 3;
const STRAGGLERS_WAIT = 70;

export function areStragglers(game: Arcade): bool {
  return game.cogStrength === 0 && game.left <= STRAGGLERS;
}

export function flightSpeed(game: Arcade): f32 {
  return min<f32>(2.5 + 0.09 * f32(game.level), 4.6);
}

export function hazardSpeed(game: Arcade): f32 {
  return min<f32>(2.4 + 0.1 * f32(game.level), 4.75);
}

/** Below this height a swoop holds its course, and can be dodged. */
export function committedY(game: Arcade): f32 {
  return min<f32>(290 + 8 * f32(game.level), 400);
}

/** Swoops begin to drop curls after the first machine. */
export function swoopsDropCurls(game: Arcade): bool {
  return game.level > 5;
}

/** In units for each beat of the formation's clock. */
export function sinkRate(game: Arcade): f32 {
  return 0.022 + 0.001 * f32(game.level);
}

export function nextFlightWait(game: Arcade): i32 {
  return areStragglers(game) ? STRAGGLERS_WAIT : nextWait(game, WaveField.flightWait);
}

export function nextWait(game: Arcade, field: WaveField): i32 {
  const mean = (game.wave(field) * 16) / (15 + game.level);
  return game.randomBetween((mean * 2) / 3, (mean * 4) / 3);
}
