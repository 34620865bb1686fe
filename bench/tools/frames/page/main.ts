import { mount } from "../../../../web/site/arcade.ts";
import { PIXI_DOTS, playPixiDots } from "./pixi-dots.ts";
import { collect, countFrames, watchArcade } from "./probes.ts";
import { GAME, PACE, QUALITY, SEED, WAY } from "./query.ts";
import { SCENES } from "./scenes.ts";
import * as storm from "./storm.ts";

const asked = { frames: 0, timers: 0 };
let memory: WebAssembly.Memory | undefined;

/** A canvas of the tube's size, wiped on every frame. */
function playEmpty(): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 656, height: 820 });
  const pen = document.body.appendChild(canvas).getContext("2d", { alpha: false });
  canvas.style.cssText = "width: 328px; touch-action: none";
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
  const arcade = mount(document.body, { ...SCENES[GAME], seed: SEED });
  arcade.hooks({ over: () => arcade.start() });
  await arcade.ready;
  arcade.focus();
  if (arcade.status().demo) arcade.start();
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
  countFrames();
  watchArcade();
}
if (WAY === "empty") playEmpty();
else if (WAY in PIXI_DOTS) await playPixiDots(WAY);
else await playArcade();
Object.assign(window, {
  probe: { ...storm, collect, asked, wasmBytes: () => memory?.buffer.byteLength },
});
