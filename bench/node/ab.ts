import { FEWEST_SAMPLES } from "../scenes/portable/statistics.ts";
import { CPU_CLOCK } from "./cpu-clock.ts";
import { type Interval, intervalOf } from "./interval.ts";
import { startThread } from "./machine.ts";
import type { Pairing } from "./pair.ts";

/** The new build's speed as a multiple of the old one's. */
interface Speed extends Interval {
  instances: number;
}

export type Comparison = { name: string } & (Speed | { refusal: string });
export type Verdict = "passes" | "slower" | "too noisy to tell" | "not comparable";

export interface Gate {
  /** The addresses of two copies of `dist/engine.js`. */
  old: string;
  now: string;
  /** The lowest ratio that passes. */
  least: number;
  /** The most CPU time for a scene, unless the fewest threads take longer. */
  seconds: number;
}

/** The first thread's is long enough for the wasm to be optimised. */
const WARM_UP_MS = { first: 500, later: 150 };

export async function compareBuilds(name: string, gate: Gate): Promise<Comparison> {
  const { old, now, seconds } = gate;
  const until = CPU_CLOCK.now() + 1000 * seconds;
  // This thread only warms up. It stays open, so that the others need not compile the wasm again.
  const first = startThread();
  try {
    const pairing = await first.send<Pairing>((far) =>
      far.timePair(name, [old, now], WARM_UP_MS.first),
    );
    if ("ratio" in pairing) return { name, ...(await speedOf(name, gate, until)) };
    if ("differs" in pairing) return { name, refusal: "the builds compute different results" };
    const { entry, cannotPlay } = pairing;
    if (entry === now) throw new Error(`the new build cannot play ${name}: ${cannotPlay}`);
    return { name, refusal: `the old build cannot play it: ${cannotPlay}` };
  } finally {
    first.close();
  }
}

/** Takes a ratio from one fresh thread after another, until they settle it or time runs out. */
async function speedOf(name: string, { old, now, least }: Gate, until: number): Promise<Speed> {
  const ratios: number[] = [];
  for (;;) {
    const started = CPU_CLOCK.now();
    // The build that loads first is optimised first, so they take turns at that too.
    const isSwapped = ratios.length % 2 === 1;
    ratios.push(
      isSwapped ? 1 / (await ratioOf(name, [now, old])) : await ratioOf(name, [old, now]),
    );
    if (ratios.length < FEWEST_SAMPLES) continue;
    const speed = { ...intervalOf(ratios), instances: ratios.length };
    const nextWouldEnd = 2 * CPU_CLOCK.now() - started;
    if (nextWouldEnd > until || verdictOf(speed, least) !== "too noisy to tell") return speed;
  }
}

async function ratioOf(name: string, entries: string[]): Promise<number> {
  const port = startThread();
  const pairing = await port
    .send<Pairing>((far) => far.timePair(name, entries, WARM_UP_MS.later))
    .finally(() => port.close());
  if ("ratio" in pairing) return pairing.ratio;
  throw new Error(`${name} ran in one thread, and not in the next`);
}

export function verdictOf(comparison: Speed | { refusal: string }, least: number): Verdict {
  if ("refusal" in comparison) return "not comparable";
  if (comparison.high < least) return "slower";
  return comparison.low >= least ? "passes" : "too noisy to tell";
}
