// What a cartridge costs: beside the same game with no case, and when a long game is resumed.

import peen from "../../../../cartridges/peen/game.ts";
import { mount } from "../../../../web/element/index.ts";
import { PEEN } from "../../../../web/site/cartridges/list.ts";
import { createTube } from "../../../../web/tube/index.ts";
import { loadEngine, TICKS_PER_SECOND } from "../../../../worker/entries/engine.ts";
import { connect } from "../../../../worker/entries/world.ts";
import { addCanvas, CANVAS_WIDTH } from "./canvas.ts";
import { SEED } from "./query.ts";
import { drawSwarm, editsAt, firstEdits, SWARM_WORLD, swarm } from "./swarm.ts";
import SwarmWorker from "./swarm-worker.ts?worker";

const TEN_MINUTES = 600 * TICKS_PER_SECOND;

/** `way` is `case`, `bare` for the element without its case, or `alone` for no element at all. */
export async function playSwarm(way: string): Promise<void> {
  if (way === "alone") return playDirectly();
  const createWorker = (): Worker => new SwarmWorker();
  const arcade = mount(document.body, { game: swarm, createWorker, bare: way === "bare" });
  await arcade.ready;
  // The case is scaled so that its tube is as large as the canvas of the game without one.
  const canvas = arcade.shadowRoot?.querySelector("canvas") as Element;
  const { width } = canvas.getBoundingClientRect();
  arcade.style.width = `${(arcade.offsetWidth * CANVAS_WIDTH) / 2 / width}px`;
  arcade.focus();
  arcade.start();
}

async function playDirectly(): Promise<void> {
  const tube = createTube(addCanvas(), { width: CANVAS_WIDTH });
  const world = await (await connect()).createWorld(SWARM_WORLD);
  let step = await world.step(0, firstEdits());
  let cells = await world.cells();
  let [tick, score, isStepping] = [0, 0, false];
  const frame = async (now: number): Promise<void> => {
    requestAnimationFrame(frame);
    if (isStepping) return;
    drawSwarm(tube, { tick, score, balls: step.balls, cells });
    tube.show(now);
    isStepping = true;
    const edits = { ...editsAt(++tick), recycle: step };
    [step, cells] = await Promise.all([world.step(1, edits), world.cells()]);
    score += step.broken.length;
    isStepping = false;
  };
  requestAnimationFrame(frame);
}

/**
 * Times a new worker from its start until it has played ten minutes again. The pilot plays them, as
 * fast as it can and still last so long: before each volley it waits the fewest seconds that will do.
 */
export async function timeResume(): Promise<object> {
  const engine = await loadEngine({ games: [peen] });
  for (let seconds = 0; ; seconds++) {
    const game = engine.start({ game: "peen", seed: SEED });
    const isDone = (): boolean =>
      game.status().phase === "over" || game.status().tick >= TEN_MINUTES;
    for (let row = 0; !isDone(); game.autoplay(1)) {
      const { phase, rows } = game.inspect();
      if (phase !== "aiming" || rows === row) continue;
      row = rows;
      game.step({}, seconds * TICKS_PER_SECOND);
    }
    if (game.status().tick < TEN_MINUTES) continue;
    const replay = game.replay();
    const start = performance.now();
    await (await PEEN.connect({})).restore(replay);
    return { ms: performance.now() - start, ...game.inspect() };
  }
}
