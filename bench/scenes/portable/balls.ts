// Point balls that tunnel among bricks that never break, as in Blockbuster's field.

import { Plan } from "./plan";
import { Random } from "./random";

export const GRID_COLUMNS = 10;
export const GRID_ROWS = 42;
export const BRICK_WIDTH: f64 = 64;
export const BRICK_HEIGHT: f64 = 16;
/** The balls are asked for one second of play at a time. */
export const TICKS_A_CALL = 60;

const FIRST_BRICK = 3 * GRID_COLUMNS;
const LAST_BRICK = 21 * GRID_COLUMNS;
const BRICK_SHARE = 0.4;

export class BallPlan extends Plan {
  /** @param speed In units a tick. */
  constructor(
    name: string,
    readonly balls: i32,
    readonly speed: f64,
    checked: i32,
  ) {
    super(name, "ball-ticks", balls * TICKS_A_CALL, checked);
    // The world is the engine for many balls. These scenes time the brick games' sweep.
    this.scored = false;
  }
}

/** Six units a tick is a Blockbuster ball in mid-game. 96 crosses up to six rows in a tick. */
export const BALL_PLANS: BallPlan[] = [
  new BallPlan("balls-3", 3, 6, 20),
  new BallPlan("balls-1k", 1000, 6, 2),
  new BallPlan("balls-10k", 10_000, 6, 2),
  new BallPlan("balls-fast", 1000, 96, 1),
];

/** 1 for a brick, and 0 for an empty cell. */
export function gridCells(): Uint8Array {
  const random = new Random(6);
  const cells = new Uint8Array(GRID_COLUMNS * GRID_ROWS);
  for (let cell = FIRST_BRICK; cell < LAST_BRICK; cell++) {
    if (random.next() < BRICK_SHARE) cells[cell] = 1;
  }
  return cells;
}

/** Records of `BallField`, spread over the empty cells. */
export function gridBalls(plan: BallPlan): Float32Array {
  const random = new Random(7);
  const cells = gridCells();
  const balls = new Float32Array(plan.balls * 4);
  for (let at = 0; at < balls.length; ) {
    const column = random.below(GRID_COLUMNS);
    const row = random.below(GRID_ROWS);
    if (cells[row * GRID_COLUMNS + column]) continue;
    random.turn();
    balls[at++] = ((random.next() + column) * BRICK_WIDTH) as f32;
    balls[at++] = ((random.next() + row) * BRICK_HEIGHT) as f32;
    balls[at++] = (random.x * plan.speed) as f32;
    balls[at++] = (random.y * plan.speed) as f32;
  }
  return balls;
}
