import { FEWEST_SAMPLES, Samples } from "../scenes/portable/statistics.ts";
import { startThread } from "./machine.ts";
import type { Pairing } from "./pair.ts";

/** The new build's speed as a multiple of the old one's, with its 95% confidence interval. */
export type Comparison = { name: string } & (
  | { ratio: number; low: number; high: number; instances: number }
  | { refusal: string }
);

/** `old` and `now` are the addresses of two copies of `dist/engine.js`. */
export async function compareBuilds(
  [old, now]: string[],
  name: string,
  seconds: number,
): Promise<Comparison> {
  const ratios: number[] = [];
  const until = performance.now() + 1000 * seconds;
  while (ratios.length < FEWEST_SAMPLES || performance.now() < until) {
    // The build that loads first is optimised first, so they take turns at that too.
    const isSwapped = ratios.length % 2 === 1;
    const port = startThread();
    const pairing = await port
      .send<Pairing>((thread) => thread.timePair(name, isSwapped ? [now, old] : [old, now]))
      .finally(() => port.close());
    if ("refusal" in pairing) return { name, ...pairing };
    ratios.push(isSwapped ? 1 / pairing.ratio : pairing.ratio);
  }
  const { median: ratio, low, high } = new Samples(ratios);
  return { name, ratio, low, high, instances: ratios.length };
}

export type Verdict = "passes" | "slower" | "too noisy to tell" | "not comparable";

export function verdictOf(comparison: Comparison, least: number): Verdict {
  if ("refusal" in comparison) return "not comparable";
  if (comparison.high < least) return "slower";
  return comparison.low >= least ? "passes" : "too noisy to tell";
}
