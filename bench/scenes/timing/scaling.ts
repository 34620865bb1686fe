// How the brick game's speed goes with the number of balls and of workers.

import { ArcadeError, type Engine, TICKS_PER_SECOND } from "../../../worker/entries/engine.ts";
import { BrickScene } from "../portable/bricks.ts";
import { shortestSample } from "../portable/clock.ts";
import type { Lane } from "../portable/lane.ts";
import { Rates, Samples } from "../portable/statistics.ts";
import type { Scaling } from "../result/file.ts";
import { laneOf } from "./clock.ts";

const BALL_COUNTS = [100, 300, 1000, 3000, 10_000, 30_000, 100_000];
const CURVE_ROUNDS = 6;
const LATENCY_MS = 60;

export function brickLane(engine: Engine, balls: number): Lane {
  const scene = new BrickScene("scaling", balls);
  return laneOf(scene, () => scene.start(engine));
}

export function ballCurve(engine: Engine, clockStep: number): Scaling["balls"] {
  const lanes = BALL_COUNTS.map((balls) => brickLane(engine, balls));
  for (let round = 0; round < CURVE_ROUNDS; round++) {
    for (const lane of lanes) lane.sample(shortestSample(clockStep));
  }
  return lanes.map((lane, at) => {
    const latency = lane.latency(clockStep, LATENCY_MS);
    lane.close();
    return { balls: BALL_COUNTS[at], rate: new Rates(lane.rates).rate, ...latency };
  });
}

const FRAME_MS = 1000 / TICKS_PER_SECOND;
/** A trial is one second of play, and passes if this share of its frames were in time. */
const IN_TIME = 0.95;
const MOST_TRIALS = 4;
/** The balls are split among worlds, of which a frame should hold at least this many. */
const FEWEST_WORLDS = 8;
const MOST_WORLDS = 100;

/** The most balls that one thread was seen to step in time, with nothing else to do. */
export function ballsAt60Hz(engine: Engine, curve: Scaling["balls"]): number {
  const worldsOf = ({ balls, rate }: Scaling["balls"][number]) => rate / TICKS_PER_SECOND / balls;
  const size = curve.filter((point) => worldsOf(point) >= FEWEST_WORLDS).pop() ?? curve[0];
  const worlds: Lane[] = [];
  let held = 0;
  let failed = MOST_WORLDS + 1;
  // Together they outgrow the caches, so the first guess is a low one.
  let guess = worldsOf(size) / 2;
  for (let trial = 0; failed > held + 1 && (trial < MOST_TRIALS || held === 0); trial++) {
    const count = Math.max(held + 1, Math.min(Math.floor(guess), failed - 1));
    if (!addWorlds(worlds, count, () => brickLane(engine, size.balls))) {
      failed = worlds.length + 1;
      continue;
    }
    const frame = slowFrame(worlds.slice(0, count));
    if (frame <= FRAME_MS) held = count;
    else failed = count;
    guess = (count * FRAME_MS) / frame;
  }
  for (const world of worlds) world.close();
  return held * size.balls;
}

/** Returns false if memory ran out first. */
function addWorlds(worlds: Lane[], count: number, make: () => Lane): boolean {
  try {
    while (worlds.length < count) {
      const world = make();
      // Separate games do not all mend their walls in the same frame.
      for (let tick = worlds.length % TICKS_PER_SECOND; tick > 0; tick--) world.run.advance();
      worlds.push(world);
    }
    return true;
  } catch (error) {
    if (error instanceof ArcadeError && error.code === "too-large") return false;
    throw error;
  }
}

function slowFrame(worlds: Lane[]): number {
  const frames = Array.from({ length: TICKS_PER_SECOND }, () => {
    const started = performance.now();
    for (const { run } of worlds) run.advance();
    return performance.now() - started;
  });
  return new Samples(frames).percentile(IN_TIME);
}
