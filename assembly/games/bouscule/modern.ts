// The modern rules: a continuous ball on the grid sweep, and a racket with five angles.

import { Contact, Edge } from "../../core/contract";
import { GameBall } from "../../court/court";
import { NO_CELL } from "../../physics/kernels/ball";
import { createGrid } from "../../physics/kernels/grid";
import { sweep } from "../../physics/kernels/sweep";
import { bust, clearBoard, emitInCourt, FREE_CELLS, loseBall, nextServe } from "./board";
import {
  ARCADE_KEY_SPEED,
  BOARD_COLUMNS,
  BousculeEvent,
  CELL_HEIGHT,
  CELL_WIDTH,
  COURT_WIDTH,
  RACKET_HALF_LENGTH,
  RACKET_KEY_SPEED,
} from "./contract";
import { Bouscule, COURT_ROWS } from "./state";

export const RACKET_Y = f32(COURT_ROWS * CELL_HEIGHT);
/** As thick as it is drawn. */
const THICKNESS: f32 = 8;
/** A missed ball falls this far, to the frame, before it is lost. */
const APRON: f32 = 26;

/** In tube units a tick, at `speed: 1`. */
const BALL_SPEED: f32 = 5;
/** Sideways travel for each unit of climb, from the racket's five zones: 0°, 27° and 52°. */
const SLANTS: StaticArray<f32> = [-1.3, -0.5, 0, 0.5, 1.3];

export const GRID = createGrid(
  BOARD_COLUMNS,
  COURT_ROWS,
  f32(CELL_WIDTH),
  f32(CELL_HEIGHT),
  f32(CELL_WIDTH),
  0,
  0,
  APRON,
  Edge.bottom,
);

export function fitRacket(game: Bouscule, x: f32): void {
  game.paddleY = RACKET_Y;
  game.paddleDepth = THICKNESS;
  game.paddle.band = COURT_ROWS;
  game.placeWithin(x, f32(COURT_WIDTH), game.halfLength);
}

export function steerRacket(game: Bouscule): void {
  const keySpeed = f32(game.isArcade ? ARCADE_KEY_SPEED : RACKET_KEY_SPEED);
  game.steer(f32(COURT_WIDTH), game.halfLength, keySpeed * max<f32>(game.speed, 1));
}

/** The ball waits where it does in 1990: in the cell left of the racket's middle. */
export const RESTING_X = -f32(CELL_WIDTH) / 2;
export const RESTING_Y = RACKET_Y - f32(CELL_HEIGHT) / 2;

export function serveModern(game: Bouscule): void {
  const ball = game.ball(0);
  ball.inPlay = true;
  ball.speed = BALL_SPEED * game.speed;
  ball.head(SLANTS[2 + nextServe(game)], -1);
  ball.place(GRID, game.paddleX + RESTING_X, RESTING_Y);
  emitInCourt(BousculeEvent.serve, ball.x, ball.y);
}

export function flyBall(game: Bouscule): void {
  const ball = game.ball(0);
  if (game.catches(ball)) rebound(game, ball);
  ball.time = 1;
  while (game.targets > 0) {
    const contact = sweep(GRID, changetype<usize>(game.parts), ball, game.paddle);
    if (contact === Contact.none) return;
    if (contact === Contact.out) {
      emitInCourt(BousculeEvent.drop, ball.x, ball.y);
      loseBall(game);
      return;
    }
    if (contact === Contact.paddle) rebound(game, ball);
    else if (ball.cell === NO_CELL) emitInCourt(BousculeEvent.wall, ball.x, ball.y);
    else bust(game, ball.cell - FREE_CELLS);
  }
  clearBoard(game);
}

function rebound(game: Bouscule, ball: GameBall): void {
  const along = ((ball.x - game.paddleX) / f32(RACKET_HALF_LENGTH) + 1) / 2;
  ball.head(SLANTS[max(0, min(i32(along * f32(SLANTS.length)), SLANTS.length - 1))], -1);
  game.noteReturn(ball);
  emitInCourt(BousculeEvent.rebound, ball.x, ball.y);
}
