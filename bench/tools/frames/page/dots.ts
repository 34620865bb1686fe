// Dots alone, on the public tube or in PixiJS.

import { BOX, whirl } from "../../../../web/site/bench/whirl.ts";
import { createTube } from "../../../../web/tube/index.ts";
import { connect } from "../../../../worker/entries/worker.ts";
import { addCanvas, CANVAS_WIDTH } from "./canvas.ts";
import { pixiDots } from "./pixi-dots.ts";
import { DOTS, LIVE, WAY } from "./query.ts";

type Draw = (dots: Float32Array, now: number) => void;

/** To time the drawing alone, this many ticks are played beforehand and shown again and again. */
const RECORDED_TICKS = 20;

export async function playDots(): Promise<void> {
  const draw = WAY === "pixi" ? await pixiDots(addCanvas()) : ourDots(addCanvas());
  const world = await (await connect()).createWorld(BOX);
  let latest = await world.step(0, { add: whirl(DOTS) });
  const recorded: Float32Array[] = [];
  while (!LIVE && recorded.length < RECORDED_TICKS) recorded.push((await world.step(1)).balls);

  let frames = 0;
  let isStepping = false;
  const frame = async (now: number): Promise<void> => {
    requestAnimationFrame(frame);
    if (!LIVE) return draw(recorded[frames++ % RECORDED_TICKS], now);
    if (isStepping) return;
    draw(latest.balls, now);
    isStepping = true;
    latest = await world.step(1, { recycle: latest });
    isStepping = false;
  };
  requestAnimationFrame(frame);
}

function ourDots(canvas: HTMLCanvasElement): Draw {
  const tube = createTube(canvas, { width: CANVAS_WIDTH });
  return (dots, now) => {
    tube.dots(dots);
    tube.show(now);
  };
}
