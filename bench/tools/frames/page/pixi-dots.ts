// PixiJS's quickest way to draw dots: particles, through WebGL. They have no tails.

import {
  BALL_SIZE,
  BallField,
  TUBE_HEIGHT,
  TUBE_WIDTH,
} from "../../../../assembly/core/contract.ts";
import { CANVAS_WIDTH } from "./canvas.ts";
import { type Pixi, pixi } from "./pixi.ts";

const SCALE = CANVAS_WIDTH / TUBE_WIDTH;
const SIDE = 2;

function particles(stage: Pixi): (dots: Float32Array) => void {
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, SIDE, SIDE);
  const texture = pixi.Texture.from(pen.canvas.transferToImageBitmap());
  const container = stage.addChild(new pixi.ParticleContainer({ texture }));
  const pool: Pixi[] = [];
  return (dots) => {
    const count = dots.length / BALL_SIZE;
    const shown = container.particleChildren;
    const before = shown.length;
    while (pool.length < count) pool.push(new pixi.Particle({ texture }));
    while (shown.length < count) shown.push(pool[shown.length]);
    shown.length = count;
    for (let dot = 0; dot < count; dot++) {
      shown[dot].x = (dots[dot * BALL_SIZE + BallField.x] * SCALE) | 0;
      shown[dot].y = (dots[dot * BALL_SIZE + BallField.y] * SCALE) | 0;
    }
    if (count !== before) container.update();
  };
}

export async function pixiDots(canvas: HTMLCanvasElement): Promise<(dots: Float32Array) => void> {
  const renderer = new pixi.WebGLRenderer();
  await renderer.init({ canvas, width: CANVAS_WIDTH, height: TUBE_HEIGHT * SCALE });
  const stage = new pixi.Container();
  const draw = particles(stage);
  return (dots) => {
    draw(dots);
    renderer.render(stage);
  };
}
