// Points reward accuracy, through the chain, and risk. They also earn lives.

import { HIGHEST_SCORE } from "../../../core/contract";
import { emit } from "../../../core/output";
import { FIRST_LIFE_SCORE, HITS_A_CHAIN_STEP, MOST_MULTIPLIER, SwarfEvent } from "../contract";
import { Arcade } from "./state";

const MOST_LIVES = 5;
/** A chain stops one step past the top multiplier, so the first miss always costs something. */
const LONGEST_CHAIN = HITS_A_CHAIN_STEP * MOST_MULTIPLIER;
/** A wave pays this for each hundredth by which its accuracy is over a half. */
const POINTS_A_PERCENT = 20;

/** Pays the points as many times as the chain says, and returns what that came to. */
export function pay(game: Arcade, points: i32): i32 {
  const paid = points * min(1 + game.chain / HITS_A_CHAIN_STEP, MOST_MULTIPLIER);
  game.score = min(game.score + paid, HIGHEST_SCORE);
  return paid;
}

export function countHit(game: Arcade, x: f32, y: f32): void {
  game.hits++;
  game.allHits++;
  game.chain = min(game.chain + 1, LONGEST_CHAIN);
  emit(SwarfEvent.link, x, y, game.chain);
}

export function countMiss(game: Arcade, x: f32, y: f32): void {
  game.misses++;
  game.allMisses++;
  if (game.chain === 0) return;
  game.chain /= 2;
  emit(SwarfEvent.slip, x, y, game.chain);
}

export function percentOf(hits: i32, misses: i32): i32 {
  return (100 * hits) / max(hits + misses, 1);
}

export function payForAccuracy(game: Arcade): void {
  const percent = percentOf(game.hits, game.misses);
  const points = POINTS_A_PERCENT * max(percent - 50, 0);
  game.score = min(game.score + points, HIGHEST_SCORE);
  emit(SwarfEvent.accuracy, 0, 0, percent);
  emit(SwarfEvent.bonus, 0, 0, points);
}

export function earnLives(game: Arcade): void {
  for (; game.score >> game.livesEarned >= FIRST_LIFE_SCORE; game.livesEarned++) addLife(game);
}

export function addLife(game: Arcade): void {
  if (game.lives === MOST_LIVES) return;
  game.lives++;
  emit(SwarfEvent.extraLife, game.driver.x, game.driver.y);
}
