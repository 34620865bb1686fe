// The start of a round. It depends only on the setup and on what is `Carried`, so that a game can
// be taken up from there without playing all that came before.

import { Phase } from "../../core/contract";
import { scramble } from "../../core/game";
import { settleWorld } from "../../physics/world/edits";
import { MOST_GRADES, ROUNDS, ShotblastField, UPGRADE_KINDS } from "./contract";
import { putObstacles } from "./obstacles";
import { dealOffers } from "./offers";
import { placePaddle } from "./paddle";
import { putBaffles, putPaddle } from "./parts";
import { Carried, Shotblast } from "./state";
import { airTicks, halfLength, LIVES } from "./tuning";
import { castWorkpiece } from "./workpiece/casting";

export function beginRound(game: Shotblast): void {
  game.forgetRound();
  const carried = game.carried;
  carried.tick = game.tick;
  carried.input = game.input;
  carried.score = game.score;
  carried.lives = game.lives;
  carried.level = game.level;
  carried.peak = game.peak;
  carried.grades = game.grades;
  carried.paddleX = game.paddleX;

  // However they play, two players with one seed meet the same workpieces.
  game.generator = scramble(game.setting(ShotblastField.seed) + scramble(game.level));
  castWorkpiece(game);
  dealOffers(game);
  game.air = airTicks(game);
  game.halfLength = halfLength(game);
  putObstacles(game);
  putBaffles(game);
  putPaddle(game);
  settleWorld(game.world);
  game.enter(Phase.ready);
}

/** Returns false, with nothing changed, if no run could have come to this. */
export function skipToRound(game: Shotblast, carried: Carried): bool {
  const taken = popcnt(carried.grades & 0x55555555) + 2 * popcnt(carried.grades & 0xaaaaaaaa);
  const isRound = carried.level <= ROUNDS && carried.level === i32(taken) + 1;
  const isAlive = carried.lives > 0 && carried.lives <= LIVES + MOST_GRADES;
  for (let upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
    const isLocked = (game.setting(ShotblastField.locked) >> upgrade) & 1;
    if (isLocked && (carried.grades >> (2 * upgrade)) & 3) return false;
  }
  if (!isRound || !isAlive || carried.score < 0 || !isFinite(carried.paddleX)) return false;
  game.tick = carried.tick;
  game.input = carried.input;
  game.score = carried.score;
  game.lives = carried.lives;
  game.level = carried.level;
  game.peak = carried.peak;
  game.grades = carried.grades;
  placePaddle(game, carried.paddleX);
  beginRound(game);
  return true;
}
