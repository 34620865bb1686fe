// What the worker adds to a frame of the brick game: the same ticks, called directly and by comlink.

import type { Edits, WorldOptions, WorldStep } from "../../../worker/entries/engine.ts";
import {
  Bricklayer,
  BrickScene,
  brickOptions,
  firstBalls,
  firstBricks,
  PADDLE_Y,
  paddleX,
} from "../../scenes/portable/bricks.ts";
import { hashOf } from "../../scenes/portable/digest.ts";
import { Samples } from "../../scenes/portable/statistics.ts";
import { formatTime } from "../../scenes/result/words.ts";
import { builtEngine, builtWorker, printTarget } from "./built.ts";

const SCENE = new BrickScene("round-trip", 10_000);
const MOST_EXTRA_MS = 0.5;
/** The two take turns, so that a noisy spell falls on both. The first rounds only warm up. */
const ROUNDS = 40;
const WARM_ROUNDS = 10;

type Now<Value> = Value | Promise<Value>;

interface AnyEngine {
  createWorld(options: WorldOptions): Now<{ step(ticks: number, edits: Edits): Now<WorldStep> }>;
}

async function gameOn(engine: AnyEngine) {
  const world = await engine.createWorld(brickOptions(SCENE));
  const bricklayer = new Bricklayer(SCENE);
  const times: number[] = [];
  let last = await world.step(0, { cells: firstBricks(SCENE), add: firstBalls(SCENE) });
  const frame = async (tick: number): Promise<void> => {
    const started = performance.now();
    const cells = bricklayer.due(tick)?.slice();
    const x = paddleX(tick);
    const bodies = [{ id: 0, outline: 0, x, y: PADDLE_Y, vx: paddleX(tick + 1) - x }];
    last = await world.step(1, { cells, bodies, recycle: last });
    for (const cell of last.broken) bricklayer.note(cell);
    if (tick >= WARM_ROUNDS * SCENE.cycle) times.push(performance.now() - started);
  };
  return { frame, times, hash: () => hashOf([last.balls]) };
}

export async function reportRoundTrip(): Promise<void> {
  const remote = await (await builtWorker()).connect();
  const games = [await gameOn(await (await builtEngine()).loadEngine()), await gameOn(remote)];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { frame } of games) {
      for (let tick = 0; tick < SCENE.cycle; tick++) await frame(round * SCENE.cycle + tick);
    }
  }
  await remote.close();
  if (games[0].hash() !== games[1].hash()) throw new Error("the two computed different results");

  const [direct, through] = games.map(({ times }) => new Samples(times));
  const line = (times: Samples) =>
    `p50 ${formatTime(times.median)}, p99 ${formatTime(times.percentile(0.99))}`;
  console.log(`A frame of 10,000 balls on the calling thread: ${line(direct)}`);
  console.log(`The same through the worker, in one round trip: ${line(through)}`);
  const extra = through.median - direct.median;
  printTarget(
    "The worker adds",
    formatTime(extra),
    `under ${MOST_EXTRA_MS} ms`,
    extra < MOST_EXTRA_MS,
  );
}
