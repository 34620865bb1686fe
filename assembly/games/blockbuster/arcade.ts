// The arcade rules, where they go beyond those of the court.

import { ageChain, gatherCharge, reachesLastBricks } from "../../court/arcade";
import { GameBall, MOST_BALLS } from "../../court/court";
import { NO_CELL } from "../../physics/kernels/ball";
import { shatter } from "./bricks";
import { BlockbusterEvent, STAGE_CELLS } from "./contract";
import { emitAt, emitInCell, isNumbered, middleX, middleY } from "./field";
import { addBall } from "./launch";
import { Blockbuster } from "./state";

/** In field units a tick. */
const REACH_GROWTH: f32 = 2;
/** A ball that is tunnelling when the chain is this long earns another. */
const REWARDED_CHAIN = 4;

/** Follows the flight of the balls in each tick. */
export function stepArcade(game: Blockbuster): void {
  ageChain(game);
  if (game.chain === 0) game.chainRewarded = false;
  if (reachesLastBricks(game, game.hitsLeft)) emitAt(BlockbusterEvent.lastBricks, 0, 0);
  for (let index = 0; index < MOST_BALLS; index++) {
    const ball = game.ball(index);
    if (!ball.inPlay) continue;
    const reach = gatherCharge(game, ball, REACH_GROWTH);
    if (reach > 0) throwBolt(game, ball, reach);
  }
}

/** A chain earns one ball at most. */
export function rewardTunnel(game: Blockbuster, ball: GameBall): void {
  if (game.chainRewarded || game.chain < REWARDED_CHAIN || !addBall(game)) return;
  game.chainRewarded = true;
  emitAt(BlockbusterEvent.reward, ball.x, ball.y);
}

/** It passes through walls, so even a sealed brick can be had. */
function throwBolt(game: Blockbuster, ball: GameBall, reach: f32): void {
  let nearest = NO_CELL;
  let least = reach * reach;
  for (let cell = 0; cell < STAGE_CELLS; cell++) {
    if (!isNumbered(game.codes[cell])) continue;
    const dx = middleX(cell) - ball.x;
    const dy = middleY(cell) - ball.y;
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = cell;
  }
  if (nearest === NO_CELL) return;
  emitAt(BlockbusterEvent.bolt, ball.x, ball.y);
  emitInCell(BlockbusterEvent.strike, nearest, 0);
  shatter(game, ball, nearest);
}
