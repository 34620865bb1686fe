// The figures by which pace is judged, for one game under one rule set.

import type { Engine, Setup } from "../../../worker/entries/common.ts";
import { Samples } from "../../scenes/portable/statistics.ts";
import type { Skill } from "./model-player.ts";
import { type BrickGame, type LevelPlayed, play } from "./play.ts";

/** A setup without its seed. */
export type Terms = { game: BrickGame } & Record<string, unknown>;

/** Times are taken over this many levels from the start of each game. */
const FIRST_LEVELS = 5;
/** Enough that every level is played to its end. */
const PLENTY_OF_BALLS = 1000;

export interface Pace {
  /** Medians over the first levels, of those that were cleared. `NaN` if none was. */
  levelSeconds: number;
  lastTenthShare: number;
  /** Medians over the games. */
  gameMinutes: number;
  levelReached: number;
  ballsLostOnFirst: number;
  /** How many of the games reached their second level. */
  reachedSecond: number;
}

/** Plays whole games, on the seeds from 1 to `games`. */
export function measurePace(engine: Engine, terms: Terms, skill: Skill, games: number): Pace {
  const played = seeded(terms, games).map((setup) => play(engine, setup, skill));
  const cleared = played.flatMap(({ levels }) =>
    levels.slice(0, FIRST_LEVELS).filter((level) => level.cleared),
  );
  return {
    levelSeconds: median(cleared.map(({ seconds }) => seconds)),
    lastTenthShare: median(cleared.map(lastTenthShare)),
    gameMinutes: median(played.map(({ seconds }) => seconds / 60)),
    levelReached: median(played.map(({ levels }) => levels.length)),
    ballsLostOnFirst: median(played.map(({ levels }) => levels[0].ballsLost)),
    reachedSecond: played.filter(({ levels }) => levels.length > 1).length,
  };
}

export interface Difficulty {
  /** The mean number of balls that it costs to clear the level. */
  ballsLost: number;
  /** Medians. */
  seconds: number;
  lastTenthShare: number;
}

/** Plays the level that `terms` start from, until it is cleared. */
export function measureLevel(
  engine: Engine,
  terms: Terms,
  skill: Skill,
  games: number,
): Difficulty {
  const played = seeded({ ...terms, balls: PLENTY_OF_BALLS }, games).map(
    (setup) => play(engine, setup, skill, 1).levels[0],
  );
  return {
    ballsLost: played.reduce((sum, { ballsLost }) => sum + ballsLost, 0) / games,
    seconds: median(played.map(({ seconds }) => seconds)),
    lastTenthShare: median(played.map(lastTenthShare)),
  };
}

function seeded(terms: Terms, games: number): (Setup & Terms)[] {
  return Array.from({ length: games }, (_, index) => ({ ...terms, seed: index + 1 }));
}

const lastTenthShare = (level: LevelPlayed): number => level.lastTenthSeconds / level.seconds;
export const median = (values: number[]): number => new Samples(values).median;
