// What the scenes in the open share: 10,000 balls in the brick scenes' field, with no bricks.

import { BALL_SPEED, CELL_SIZE, COLUMNS, RADIUS, ROWS } from "./bricks";
import { Random } from "./random";
import { Scene } from "./scene";

export const BALLS = 10_000;
export const WIDTH: f64 = CELL_SIZE * COLUMNS;
export const HEIGHT: f64 = CELL_SIZE * ROWS;

export abstract class FieldScene extends Scene {
  constructor(name: string, settlingTicks: i32 = 60) {
    super(name, "ball-ticks", BALLS, settlingTicks);
    this.oneTick = true;
  }
}

/** Records of `BallField`, flying every way. They are clear of the discs, whose radius is `size`. */
export function scatteredBalls(discs: Api.Body[] = [], size: f64 = 0): Float32Array {
  const random = new Random(11);
  const balls = new Float32Array(BALLS * 4);
  for (let at = 0; at < balls.length; ) {
    const x = random.between(RADIUS + 1, WIDTH - RADIUS - 1);
    const y = random.between(RADIUS + 1, HEIGHT - RADIUS - 1);
    if (isNear(discs, x, y, size + RADIUS + 0.1)) continue;
    random.turn();
    balls[at++] = x as f32;
    balls[at++] = y as f32;
    balls[at++] = (random.x * BALL_SPEED) as f32;
    balls[at++] = (random.y * BALL_SPEED) as f32;
  }
  return balls;
}

function isNear(discs: Api.Body[], x: f64, y: f64, reach: f64): boolean {
  for (let at = 0; at < discs.length; at++) {
    const across = discs[at].x - x;
    const down = discs[at].y - y;
    if (across * across + down * down <= reach * reach) return true;
  }
  return false;
}
