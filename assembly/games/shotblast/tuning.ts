// The numbers that set the pace: how they harden with each round, and what upgrades do to them.
// `npm run bench:pace -- --shotblast` shows what a change does to the model players.

import { TICKS_PER_SECOND } from "../../core/contract";
import { Upgrade } from "./contract";
import { Shotblast } from "./state";

export const LIVES = 3;

/** A new life has at least this much air. */
export const SPARE_AIR_TICKS = 45 * TICKS_PER_SECOND;

/** Each of these that the live shot has reached adds 1 to the multiplier. */
export const STORMS: StaticArray<i32> = [100, 1000, 5000, 10_000];

/** The share of the pick-ups that are of each kind, in the order of `Pickup`. */
export const DROP_PERCENTS: StaticArray<i32> = [36, 28, 11, 11, 14];

export const CELLS_A_POINT = 10;
export const CATCH_POINTS = 10;
export const AIR_POINTS_A_SECOND = 60;
export const LIFE_POINTS = 5000;

export function airTicks(game: Shotblast): i32 {
  return (91 - 3 * game.level) * TICKS_PER_SECOND;
}

export function quotaPercent(game: Shotblast): i32 {
  return 69 + game.level;
}

/** The strength of iron, deep in the workpiece. Each tier adds 12%. */
export function toughness(game: Shotblast): i32 {
  return ((17 + 4 * game.level) * (100 + 12 * game.tier)) / 100;
}

export function shotSpeed(game: Shotblast): f32 {
  return 3.9 + 0.17 * f32(game.level);
}

export function halfLength(game: Shotblast): f32 {
  const grown = 9 * game.grade(Upgrade.broad) - 4 * game.grade(Upgrade.piecework);
  const half = f32(grown) + 46 - f32(game.level) * 2.6;
  return game.wideTicks > 0 ? half * 1.6 : half;
}

export function damage(game: Shotblast): i32 {
  return game.hardTicks > 0 ? 2 + game.grade(Upgrade.temper) : 1;
}

/** All the shot shares one blast of air, so a few balls each dig a crater. In cells. */
export function craterRadius(game: Shotblast): i32 {
  const shot = game.shot;
  return shot <= 3 ? 6 : shot <= 30 ? 4 : shot <= 200 ? 2 : 0;
}

export function dropSpeed(game: Shotblast): f32 {
  return 2.5 + 0.36 * f32(game.level);
}

/** The most that a pick-up moves sideways in a tick. */
export function dropDrift(game: Shotblast): f32 {
  return f32(game.level - 1) * 0.25;
}

export function dropWait(game: Shotblast): i32 {
  return ((84 + 2 * game.level) * 10) / (10 + game.grade(Upgrade.feeder));
}

/** On average. Slag keeps its own time, so it can fall beside something that is wanted. */
export function slagWait(game: Shotblast): i32 {
  return 600 / (game.level + 1);
}

/** The balls that a split adds. */
export function splitCount(game: Shotblast): i32 {
  return (game.shot * (3 + game.grade(Upgrade.sieve)) * 2) / 3;
}

/** A jet grows with the storm, so that it is always worth catching. */
export function jetCount(game: Shotblast): i32 {
  return ((24 + game.shot / 2) * (3 + 2 * game.grade(Upgrade.hopper))) / 3;
}

export function wideTicks(_game: Shotblast): i32 {
  return 8 * TICKS_PER_SECOND;
}

export function hardTicks(game: Shotblast): i32 {
  return (5 + game.grade(Upgrade.temper)) * TICKS_PER_SECOND;
}

export function floorTicks(game: Shotblast): i32 {
  return (4 + 2 * game.grade(Upgrade.sill)) * TICKS_PER_SECOND;
}

export function multiplier(game: Shotblast): i32 {
  let passed = 0;
  while (passed < STORMS.length && game.shot >= STORMS[passed]) passed++;
  return 1 + passed + 2 * game.grade(Upgrade.piecework);
}
