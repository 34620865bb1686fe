// The arcade rules: up to three balls that quicken, and a racket that never sends one straight up.

import { Contact } from "../../core/contract";
import { ageChain, gatherCharge, quicken, reachesLastBricks } from "../../court/arcade";
import { GameBall, MOST_BALLS } from "../../court/court";
import { NO_CELL } from "../../physics/kernels/ball";
import { sweep } from "../../physics/kernels/sweep";
import { clearBoard, emitInCourt, FREE_CELLS, loseBall, middleX, middleY } from "./board";
import { BOARD_CELLS, BousculeEvent, NO_TARGET, Target } from "./contract";
import { GRID } from "./modern";
import { knockDown, knockNeighbours, topple } from "./powers";
import { serveSpeed } from "./serve";
import { Bouscule } from "./state";

/** Sideways travel for each unit of climb, from the racket's six zones: 14°, 33° and 50°. */
const SLANTS: StaticArray<f32> = [-1.2, -0.65, -0.25, 0.25, 0.65, 1.2];
/** Each return adds this share of a serve's speed, up to this multiple of it. */
const RALLY_STEP: f32 = 0.035;
const RALLY_GAIN: f32 = 1.5;
/** In tube units a tick. */
const REACH_GROWTH: f32 = 6;

export function flyArcade(game: Bouscule): void {
  ageChain(game);
  topple(game);
  for (let index = 0; index < MOST_BALLS && !game.isCleared; index++) {
    if (game.ball(index).inPlay) fly(game, game.ball(index));
  }
  if (reachesLastBricks(game, game.targets)) emitInCourt(BousculeEvent.lastBricks, 0, 0);
  if (game.isCleared) clearBoard(game);
  // What is already toppling still counts, and a diamond in it can save the day.
  else if (game.ballsInPlay === 0 && game.toppling === 0) loseBall(game);
}

function fly(game: Bouscule, ball: GameBall): void {
  const reach = gatherCharge(game, ball, REACH_GROWTH);
  if (reach > 0) throwBolt(game, ball, reach);
  if (ball.ploughTicks > 0) ball.ploughTicks--;
  if (game.catches(ball)) rebound(game, ball);
  ball.time = 1;
  while (ball.inPlay && !game.isCleared) {
    const vx = ball.vx;
    const vy = ball.vy;
    const contact = sweep(GRID, changetype<usize>(game.parts), ball, game.paddle);
    if (contact === Contact.none) return;
    if (contact === Contact.out) drop(ball);
    else if (contact === Contact.paddle) rebound(game, ball);
    else if (ball.cell === NO_CELL) emitInCourt(BousculeEvent.wall, ball.x, ball.y);
    else hit(game, ball, vx, vy);
  }
}

/** The sweep has reflected the ball. One that goes through gets back the way that it came with. */
function hit(game: Bouscule, ball: GameBall, vx: f32, vy: f32): void {
  const cell = ball.cell - FREE_CELLS;
  const isStud = game.codes[cell] === Target.stud;
  ball.barrenTicks = 0;
  knockDown(game, cell);
  if (isStud) knockNeighbours(game, cell, Target.stud);
  if (isStud || ball.ploughTicks > 0) ball.head(vx, vy);
}

function drop(ball: GameBall): void {
  ball.inPlay = false;
  emitInCourt(BousculeEvent.drop, ball.x, ball.y);
}

function rebound(game: Bouscule, ball: GameBall): void {
  const wasQualified = game.qualified;
  const along = ((ball.x - game.paddleX) / game.halfLength + 1) / 2;
  ball.head(SLANTS[max(0, min(i32(along * f32(SLANTS.length)), SLANTS.length - 1))], -1);
  quicken(ball, serveSpeed(game) * RALLY_STEP, serveSpeed(game) * RALLY_GAIN);
  game.noteReturn(ball);
  emitInCourt(BousculeEvent.rebound, ball.x, ball.y, ball.rally);
  if (game.qualified && !wasQualified) emitInCourt(BousculeEvent.qualified, ball.x, ball.y);
}

function throwBolt(game: Bouscule, ball: GameBall, reach: f32): void {
  let nearest = NO_CELL;
  let least = reach * reach;
  for (let cell = 0; cell < BOARD_CELLS; cell++) {
    if (game.codes[cell] === NO_TARGET) continue;
    const dx = middleX(cell) - ball.x;
    const dy = middleY(cell) - ball.y;
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    nearest = cell;
  }
  if (nearest === NO_CELL) return;
  emitInCourt(BousculeEvent.bolt, ball.x, ball.y);
  emitInCourt(BousculeEvent.strike, middleX(nearest), middleY(nearest));
  ball.barrenTicks = 0;
  knockDown(game, nearest);
}
