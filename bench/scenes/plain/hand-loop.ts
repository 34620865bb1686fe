// The loop that a careful web developer writes instead of taking a dependency. It probes one point
// ahead on each axis, so it cuts corners and skips cells at speed. Numbers in locals and a sign
// without a branch make it two to three times as fast as the obvious form: keep both.

import * as field from "../portable/bricks.ts";

export function handLoop(scene: field.BrickScene): field.Court {
  const strengths = new Uint8Array(field.COLUMNS * field.ROWS);
  const records = field.firstBalls(scene);
  const broken = new Int32Array(strengths.length);
  lay(strengths, field.firstBricks(scene));
  return {
    step(x, _vx, laid) {
      if (laid) lay(strengths, laid);
      return broken.subarray(0, moveBalls(strengths, records, broken, x));
    },
    balls: () => records,
    cells: () => strengths,
    close() {},
  };
}

function lay(cells: Uint8Array, pairs: Int32Array): void {
  for (let at = 0; at < pairs.length; at += 2) cells[pairs[at]] = pairs[at + 1];
}

/** Returns how many cells broke. */
function moveBalls(
  cells: Uint8Array,
  balls: Float32Array,
  broken: Int32Array,
  middle: number,
): number {
  const end = balls.length | 0;
  const columns = field.COLUMNS | 0;
  const radius = +field.RADIUS;
  const width = columns * field.CELL_SIZE;
  const height = field.ROWS * field.CELL_SIZE;
  const perUnit = 1 / field.CELL_SIZE;
  const paddleX = +middle;
  const paddleY = +field.PADDLE_Y;
  const half = +field.PADDLE_HALF;
  let count = 0;
  for (let at = 0; at < end; at += 4) {
    const x = balls[at];
    const y = balls[at + 1];
    const vx = balls[at + 2];
    const vy = balls[at + 3];
    const aheadX = x + vx + radius * ((+(vx > 0) << 1) - 1);
    const aheadY = y + vy + radius * ((+(vy > 0) << 1) - 1);

    const beside = ((y * perUnit) | 0) * columns + ((aheadX * perUnit) | 0);
    if (aheadX < 0 || aheadX >= width) {
      balls[at + 2] = -vx;
    } else if (cells[beside]) {
      balls[at + 2] = -vx;
      if (--cells[beside] === 0) broken[count++] = beside;
    } else {
      balls[at] = x + vx;
    }

    const beyond = ((aheadY * perUnit) | 0) * columns + ((balls[at] * perUnit) | 0);
    if (aheadY < 0 || aheadY >= height) {
      balls[at + 3] = -vy;
    } else if (aheadY >= paddleY && y < paddleY && Math.abs(x - paddleX) < half) {
      balls[at + 3] = -vy;
    } else if (cells[beyond]) {
      balls[at + 3] = -vy;
      if (--cells[beyond] === 0) broken[count++] = beyond;
    } else {
      balls[at + 1] = y + vy;
    }
  }
  return count;
}
