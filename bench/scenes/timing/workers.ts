// Each worker plays a brick game of its own, all at the same time.

import { throwPlain } from "../../../common/base/errors.ts";
import type { Port } from "../../../worker/client/port.ts";
import { loadEngine } from "../../../worker/entries/engine.ts";
import { shortestSample } from "../portable/clock.ts";
import type { Lane } from "../portable/lane.ts";
import { Rates } from "../portable/statistics.ts";
import type { Machine, Scaling } from "../result/file.ts";
import { brickLane } from "./scaling.ts";

const BALLS_A_WORKER = 10_000;
const ROUNDS = 5;
/** Long enough that workers which start a moment apart still run side by side. */
const SAMPLE_MS = 100;

let lane: Lane | undefined;

/** What a worker exposes through comlink. */
export const player = {
  async rateOver(ms: number): Promise<number> {
    lane ??= brickLane(await loadEngine().catch(throwPlain), BALLS_A_WORKER);
    return lane.sample(ms);
  },
};

type Player = Pick<Port<typeof player>, "send" | "close">;

/** The summed rate of 1, 2, 4 and so on workers, and of one for each core. */
export async function workerCurve(
  machine: Machine,
  start: () => Player,
): Promise<Scaling["workers"]> {
  const players = Array.from({ length: machine.cores ?? 1 }, start);
  try {
    return await curveOf(players, machine.clockStep ?? 0);
  } finally {
    for (const each of players) each.close();
  }
}

async function curveOf(players: Player[], clockStep: number): Promise<Scaling["workers"]> {
  const ms = Math.max(SAMPLE_MS, shortestSample(clockStep));
  const together = async (count: number): Promise<number> => {
    const asked = players.slice(0, count).map((each) => each.send((far) => far.rateOver(ms)));
    return (await Promise.all(asked)).reduce((sum, rate) => sum + rate);
  };
  const counts = [];
  for (let count = 1; count < players.length; count *= 2) counts.push(count);
  const points = [...counts, players.length].map((workers) => ({ workers, rates: [] as number[] }));
  // The first two calls load the engines and warm them up.
  for (let call = 0; call < 2; call++) await together(players.length);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { workers, rates } of points) rates.push(await together(workers));
  }
  return points.map(({ workers, rates }) => ({ workers, rate: new Rates(rates).rate }));
}
