// A scene for timing how many balls can be drawn: any number of them, all over the tube.

import { transfer } from "comlink";
import { BALL_SIZE, TUBE_HEIGHT, TUBE_WIDTH } from "../../../assembly/core/contract.ts";

export const BOX = { columns: 1, rows: 1, cellWidth: TUBE_WIDTH, cellHeight: TUBE_HEIGHT };

/** In units a tick, much as in Shotblast. */
const [SLOWEST, FASTEST] = [2, 5];
/** Stepping by these spreads values evenly between 0 and 1, and out of step with each other. */
const [ROOT_TWO, ROOT_THREE] = [Math.SQRT2, Math.sqrt(3)];

/** Records of `BallField`: a whirl that fills the box. */
export function whirl(count: number): Float32Array {
  const balls = new Float32Array(count * BALL_SIZE);
  for (let ball = 0; ball < count; ball++) {
    const [across, down] = [((ball + 0.5) * ROOT_TWO) % 1, ((ball + 0.5) * ROOT_THREE) % 1];
    const angle = Math.atan2(across - 0.5, 0.5 - down);
    const speed = SLOWEST + ((FASTEST - SLOWEST) * ball) / count;
    const [vx, vy] = [Math.cos(angle) * speed, Math.sin(angle) * speed];
    balls.set([across * TUBE_WIDTH, down * TUBE_HEIGHT, vx, vy], ball * BALL_SIZE);
  }
  return balls;
}

/** A step's result, marked to be handed between threads and not copied. */
export function recycled<Stepped extends { balls: Float32Array }>(stepped: Stepped): Stepped {
  return transfer(stepped, [stepped.balls.buffer]);
}
