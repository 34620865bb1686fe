// PixiJS's ways to draw Shotblast's balls. They draw only the dots: no tails, workpiece or case.

import { BALL_SIZE, BallField, TUBE_WIDTH } from "../../../../assembly/core/contract.ts";
import type { Frame } from "../../../../worker/entries/common.ts";
import { connect } from "../../../../worker/entries/site.ts";
import { type Pixi, pixi } from "./pixi.ts";
import { FROM, SEED } from "./query.ts";

const [WIDTH, HEIGHT] = [656, 820];
const SCALE = WIDTH / TUBE_WIDTH;
const SIDE = 2;

type Drawer = (stage: Pixi) => (dots: Float32Array) => void;

const particles: Drawer = (stage) => {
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
};

const rectangles: Drawer = (stage) => {
  const graphics = stage.addChild(new pixi.Graphics());
  return (dots) => {
    graphics.clear();
    for (let at = 0; at < dots.length; at += BALL_SIZE) {
      const [x, y] = [dots[at + BallField.x] * SCALE, dots[at + BallField.y] * SCALE];
      graphics.rect(x | 0, y | 0, SIDE, SIDE);
    }
    graphics.fill("#fff");
  };
};

export const PIXI_DOTS: Record<string, [renderer: string, drawer: Drawer]> = {
  "pixi-webgl-particles": ["WebGLRenderer", particles],
  "pixi-canvas-particles": ["CanvasRenderer", particles],
  "pixi-canvas-graphics": ["CanvasRenderer", rectangles],
};

/** Plays a tick for each frame, however slow the frames are, so the storm lasts. */
export async function playPixiDots(way: string): Promise<void> {
  const [kind, drawer] = PIXI_DOTS[way];
  const game = await (await connect()).start({ game: "shotblast", seed: SEED });
  await game.autoplay(FROM ?? 0);
  const renderer = new pixi[kind]();
  await renderer.init({ width: WIDTH, height: HEIGHT });
  document.body.appendChild(renderer.canvas).style.width = "328px";
  const stage = new pixi.Container();
  const draw = drawer(stage);
  let latest: Frame | undefined = (await game.watch(0)).frame;
  const frame = (): void => {
    requestAnimationFrame(frame);
    if (latest) {
      draw(latest.dots);
      game.watch(1, { recycle: latest }).then(({ frame }) => {
        latest = frame;
      });
    }
    latest = undefined;
    renderer.render(stage);
  };
  frame();
}
