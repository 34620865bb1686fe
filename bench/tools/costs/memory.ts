// What a world holds in memory, and what a steady step allocates.

import type { Engine } from "../../../worker/entries/engine.ts";
import { BrickScene } from "../../scenes/portable/bricks.ts";
import { Random } from "../../scenes/portable/random.ts";
import { settled } from "../../scenes/portable/scene.ts";
import { builtEngine, printTarget } from "./built.ts";

const STEADY_STEPS = 1000;
const SIDE = 1024;
const BALLS = 100_000;
const MOST_MEGABYTES = 64;

export async function reportMemory(): Promise<void> {
  const { engine, memory } = await watchedEngine();
  const buffers = buffersInSteadySteps(engine, memory);
  printTarget(`New buffers in ${STEADY_STEPS} steady steps`, `${buffers}`, "0", buffers === 0);

  const large = await watchedEngine();
  const results = playLargeWorld(large.engine);
  const megabytes = (large.memory.buffer.byteLength + results) / 1e6;
  const what = "100,000 balls and a million cells, with the whole core and a step's result";
  printTarget(
    what,
    `${megabytes.toFixed(1)} MB`,
    `${MOST_MEGABYTES} MB`,
    megabytes <= MOST_MEGABYTES,
  );
}

/** An engine does not show its memory, so this catches it as the core is instantiated. */
async function watchedEngine(): Promise<{ engine: Engine; memory: WebAssembly.Memory }> {
  const { instantiate } = WebAssembly;
  let memory: unknown;
  WebAssembly.instantiate = (async (bytes: BufferSource, imports: WebAssembly.Imports) => {
    const made = await instantiate(bytes, imports);
    memory = made.instance.exports.memory;
    return made;
  }) as typeof instantiate;
  const engine = await (await builtEngine()).loadEngine();
  WebAssembly.instantiate = instantiate;
  return { engine, memory: memory as WebAssembly.Memory };
}

/** Counts the buffers behind every list of every result, and behind the core's memory. */
function buffersInSteadySteps(engine: Engine, memory: WebAssembly.Memory): number {
  const seen = new Set<ArrayBufferLike>();
  const watching: Engine = Object.create(engine);
  watching.createWorld = (options) => {
    const world = engine.createWorld(options);
    const step = world.step.bind(world);
    world.step = (ticks, edits) => {
      const result = step(ticks, edits);
      for (const list of [memory, ...Object.values(result)]) seen.add(list.buffer);
      return result;
    };
    return world;
  };
  const scene = new BrickScene("steady", 10_000);
  const run = settled(scene.start(watching), scene);
  const before = seen.size;
  for (let step = 0; step < STEADY_STEPS; step++) run.advance();
  return seen.size - before;
}

/** Returns the bytes of a step's result. */
function playLargeWorld(engine: Engine): number {
  const random = new Random(1);
  const world = engine.createWorld({
    columns: SIDE,
    rows: SIDE,
    cellWidth: 4,
    cellHeight: 4,
    radius: 1,
  });
  const ball = () => [
    random.between(8, 4088),
    random.between(2100, 4088),
    random.between(-4, 4),
    -4,
  ];
  const add = Float32Array.from(Array.from({ length: BALLS }, ball).flat());
  let last = world.step(0, { carve: [{ x: 2048, y: 0, radius: 2048, strength: 2 }], add });
  for (let tick = 0; tick < 120; tick++) last = world.step(1, { recycle: last });
  world.contour();
  const buffers = new Set(Object.values(last).map((list) => list.buffer));
  return [...buffers].reduce((sum, { byteLength }) => sum + byteLength, 0);
}
