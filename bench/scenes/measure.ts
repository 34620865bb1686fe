import { Bench } from "tinybench";
import { loadCore } from "../../worker/kernels/index.ts";
import type { Scene, Work } from "./scene.ts";

export interface Measurement {
  /** Units of the scene a second, from the median sample. */
  simd: number;
  baseline: number;
  plain?: number;
}

/** The rivals take turns in several short rounds, so that a noisy spell falls on all of them. */
const ROUNDS = 5;
const ROUND_MS = 150;

export async function measure(scene: Scene): Promise<Measurement> {
  const rivals: [keyof Measurement, Work][] = [
    ["simd", scene.onCore(await loadCore({ simd: true }))],
    ["baseline", scene.onCore(await loadCore({ simd: false }))],
  ];
  if (scene.plain) rivals.push(["plain", scene.plain.prepare()]);

  const [expected, ...others] = rivals.map(([, work]) => Array.from(work()).join());
  if (others.some((result) => result !== expected)) {
    throw new Error(`${scene.name}: the rivals do not compute the same result`);
  }

  const rates = new Map<string, number[]>(rivals.map(([name]) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({ time: ROUND_MS, iterations: 5, warmupTime: 60, throws: true });
    for (const [name, work] of rivals) bench.add(name, () => void work());
    for (const { name, result } of await bench.run()) {
      if ("latency" in result) rates.get(name)?.push((scene.count * 1000) / result.latency.p50);
    }
  }
  const medians = [...rates].map(([name, all]) => [name, all.sort((a, b) => a - b)[ROUNDS >> 1]]);
  return Object.fromEntries(medians);
}
