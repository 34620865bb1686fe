import { mount } from "../../../../web/element/index.ts";
import { addCanvas } from "./canvas.ts";
import { playSwarm, timeResume } from "./cartridges.ts";
import { playDots } from "./dots.ts";
import { findMoment } from "./moments.ts";
import { presentBy } from "./presenters.ts";
import { countFor, describePicture, watchArcade, watchCanvases } from "./probes.ts";
import { DOTS, MOMENT, PACE, QUALITY, SCENE, SEED, WAY } from "./query.ts";
import { describeScenes, SCENES } from "./scenes.ts";
import * as storm from "./storm.ts";

/** Even a quick player sees the demo for this long before pressing Start. */
const REACTION_MS = 300;

const asked = { frames: 0, timers: 0 };
let memory: WebAssembly.Memory | undefined;

/** A canvas of the tube's size, wiped on every frame. */
function playEmpty(): void {
  const canvas = addCanvas();
  const pen = canvas.getContext("2d", { alpha: false });
  const frame = (): void => {
    pen?.fillRect(0, 0, canvas.width, canvas.height);
    requestAnimationFrame(frame);
  };
  frame();
}

async function playArcade(): Promise<void> {
  localStorage.setItem(
    "phosphor-arcade:settings",
    JSON.stringify({ version: 1, quality: QUALITY }),
  );
  const { options } = SCENES[SCENE];
  const arcade = mount(document.body, {
    ...(MOMENT ? { game: options.game } : options),
    seed: SEED,
  });
  if (!MOMENT) arcade.hooks({ over: () => arcade.start() });
  await arcade.ready;
  arcade.focus();
  if (arcade.status().demo) {
    await new Promise((resolve) => setTimeout(resolve, REACTION_MS));
    arcade.start();
  }
  while (arcade.status().demo) await new Promise(requestAnimationFrame);
  Object.assign(window, { arcade });
}

/** Counts what the arcade asks of the browser, and speeds the clock. */
function instrument(): void {
  const { requestAnimationFrame: request, setTimeout: timeout, setInterval: interval } = window;
  const { instantiate } = WebAssembly;
  const now = performance.now.bind(performance);
  const counted = (timer: typeof timeout) => (act: () => void, ms: number) =>
    timer(() => ++asked.timers && act(), ms);
  const requestAnimationFrame = (frame: FrameRequestCallback): number =>
    request((time) => ++asked.frames && frame(time * PACE));
  Object.assign(window, {
    requestAnimationFrame,
    setTimeout: counted(timeout),
    setInterval: counted(interval),
  });
  performance.now = () => now() * PACE;
  const spy = async (bytes: BufferSource, imports: WebAssembly.Imports): Promise<object> => {
    const made = await instantiate(bytes, imports);
    memory = made.instance.exports.memory as WebAssembly.Memory;
    return made;
  };
  Object.assign(WebAssembly, { instantiate: spy });
}

if (new URLSearchParams(location.search).has("pace")) {
  instrument();
} else {
  watchCanvases();
  watchArcade();
}
presentBy(WAY);
if (WAY === "empty") playEmpty();
else if (SCENE === "swarm") await playSwarm(WAY);
else if (DOTS > 0) await playDots();
else await playArcade();
Object.assign(window, {
  probe: {
    ...storm,
    describeScenes,
    findMoment,
    timeResume,
    countFor,
    describePicture,
    asked,
    wasmBytes: () => memory?.buffer.byteLength,
  },
});
