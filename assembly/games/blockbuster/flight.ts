// A tick of the balls, and the guard that keeps them from going round for ever.

import { Contact, Phase } from "../../core/contract";
import { GameBall, MOST_BALLS } from "../../court/court";
import { slide, sweep } from "../../physics/kernels/sweep";
import { rewardTunnel, stepArcade } from "./arcade";
import { meetCell } from "./bricks";
import { BlockbusterEvent, FIELD_HEIGHT, FIELD_WIDTH } from "./contract";
import { emitAt, GRID } from "./field";
import { rebound } from "./pallet";
import { hasStalled, turnIfRestless } from "./stall";
import { Blockbuster } from "./state";

const SHIFT_AFTER_HITS = 100;
/** The shift takes back this many ticks of the ball's sideways travel. */
const SHIFT_TICKS: f32 = 2;

export function flyBalls(game: Blockbuster): void {
  for (let index = 0; index < MOST_BALLS && !game.isCleared; index++) {
    if (game.ball(index).inPlay) fly(game, game.ball(index));
  }
  if (game.isArcade) stepArcade(game);
  if (game.isCleared) {
    game.removeBalls();
    game.enter(Phase.cleared);
  } else if (game.ballsInPlay === 0) {
    game.removeBalls();
    game.lives--;
    game.enter(Phase.lost);
  }
}

function fly(game: Blockbuster, ball: GameBall): void {
  if (hasStalled(game, ball)) serveAgain(game, ball);
  if (game.catches(ball)) rebound(game, ball);
  ball.time = 1;
  while (ball.inPlay && !game.isCleared) {
    const contact = sweep(GRID, changetype<usize>(game.parts), ball, game.paddle);
    if (contact === Contact.none) return;
    if (contact === Contact.paddle) rebound(game, ball);
    else if (contact === Contact.out) ball.inPlay = false;
    else if (contact === Contact.entered) meetCell(game, ball);
    else reflect(game, ball, contact === Contact.tunnelled);
  }
  if (!ball.inPlay) emitAt(BlockbusterEvent.drop, ball.x, ball.y);
}

function reflect(game: Blockbuster, ball: GameBall, tunnelled: bool): void {
  if (ball.tunnelling) {
    const type = tunnelled ? BlockbusterEvent.tunnel : BlockbusterEvent.spark;
    emitAt(type, ball.x, ball.y, i32(ball.seamIsLevel));
  }
  meetCell(game, ball);
  if (ball.tunnelling) rewardTunnel(game, ball);
  if (turnIfRestless(game, ball)) emitAt(BlockbusterEvent.nudge, ball.x, ball.y, 2);
  if (ball.idleHits < SHIFT_AFTER_HITS) return;
  // Just after a side hit the shift would point into the wall, so it waits for a level one.
  const before = ball.x;
  slide(GRID, changetype<usize>(game.parts), ball, -SHIFT_TICKS * ball.vx);
  if (ball.x === before) return;
  ball.idleHits = 0;
  emitAt(BlockbusterEvent.nudge, ball.x, ball.y, 1);
}

/** From below the grid, where no wall can be, and towards the middle. */
function serveAgain(game: Blockbuster, ball: GameBall): void {
  ball.head(game.paddleX < f32(FIELD_WIDTH) / 2 ? 1 : -1, -1);
  ball.place(GRID, game.paddleX, f32(FIELD_HEIGHT + 1));
  ball.idleHits = 0;
  ball.makeProgress();
  emitAt(BlockbusterEvent.nudge, ball.x, ball.y, 3);
}
