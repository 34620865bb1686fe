// Three point balls that tunnel among bricks that never break, as in Blockbuster's field.

import { numbers } from "./lists";
import { Random } from "./random";
import { Run, Scene } from "./scene";

export const GRID_COLUMNS = 10;
export const GRID_ROWS = 42;
export const BRICK_WIDTH: f64 = 64;
export const BRICK_HEIGHT: f64 = 16;
/** The balls are asked for one second of play at a time. */
const TICKS_A_CALL = 60;
const BALLS = 3;
/** In units a tick, as a Blockbuster ball has in mid-game. */
const SPEED: f64 = 6;

const FIRST_BRICK = 3 * GRID_COLUMNS;
const LAST_BRICK = 21 * GRID_COLUMNS;
const BRICK_SHARE = 0.4;

export class BallScene extends Scene {
  constructor() {
    super("balls-3", "ball-ticks", BALLS * TICKS_A_CALL, 20);
  }

  start(engine: Api.Engine): Run {
    const grid = engine.createBalls({
      columns: GRID_COLUMNS,
      rows: GRID_ROWS,
      cellWidth: BRICK_WIDTH,
      cellHeight: BRICK_HEIGHT,
      tunnelling: true,
    });
    grid.setCells(gridCells());
    grid.setBalls(gridBalls());
    return new BallRun(grid);
  }
}

export class BallRun extends Run {
  private last: Api.BallStep;

  constructor(private readonly grid: Api.BallKernel) {
    super();
    this.last = grid.step(0);
  }

  override advance(): void {
    this.last = this.grid.step(TICKS_A_CALL);
  }

  override outcome(): Float64Array[] {
    return [this.answer(), numbers(this.last.contacts)];
  }

  override answer(): Float64Array {
    return numbers(this.last.balls);
  }
}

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
export function gridBalls(): Float32Array {
  const random = new Random(7);
  const cells = gridCells();
  const balls = new Float32Array(BALLS * 4);
  for (let at = 0; at < balls.length; ) {
    const column = random.below(GRID_COLUMNS);
    const row = random.below(GRID_ROWS);
    if (cells[row * GRID_COLUMNS + column]) continue;
    random.turn();
    balls[at++] = ((random.next() + column) * BRICK_WIDTH) as f32;
    balls[at++] = ((random.next() + row) * BRICK_HEIGHT) as f32;
    balls[at++] = (random.x * SPEED) as f32;
    balls[at++] = (random.y * SPEED) as f32;
  }
  return balls;
}
