import { Bench } from "tinybench";
import type { Outcome, Work } from "./scene.ts";

export interface Timing {
  /** What the work gave when it last ran. */
  outcome: Outcome;
  /** The time that it takes, in the median round. */
  seconds: number;
  /** Half the spread of the rounds, without the best and the worst, in percent of the median. */
  margin: number;
}

/** The first round warms the code up, and counts only where there was time for just one more. */
const ROUNDS = { least: 2, most: 8 };
const ROUND_MS = 80;
/** Work that has had this long takes no more turns, so a slow machine takes fewer samples. */
const ALLOWANCE_MS = 1200;

/** Times pieces of work. They take turns in short rounds, so that a noisy spell falls on all. */
export async function race(works: readonly Work[]): Promise<Timing[]> {
  const lanes = works.map((work) => ({
    work,
    outcome: [] as Outcome,
    rounds: [] as number[],
    spent: 0,
  }));
  for (let round = 0; round < ROUNDS.most; round++) {
    for (const lane of lanes) {
      if (round >= ROUNDS.least && lane.spent > ALLOWANCE_MS) continue;
      const bench = new Bench({ time: ROUND_MS, iterations: 1, warmup: false, throws: true });
      const sample = (): void => {
        lane.outcome = lane.work();
      };
      // Unless it is told that the work is synchronous, tinybench runs it once more to find out.
      const [{ result }] = await bench.add("work", sample, { async: false }).run();
      if (!("latency" in result)) throw new Error(`the work was ${result.state}`);
      lane.rounds.push(result.latency.p50 / 1000);
      lane.spent += result.totalTime;
    }
  }
  return lanes.map(({ outcome, rounds }) => ({ outcome, ...summarise(rounds) }));
}

function summarise(rounds: number[]): Omit<Timing, "outcome"> {
  const warm = rounds.slice(rounds.length > ROUNDS.least ? 1 : 0).sort((a, b) => a - b);
  const kept = warm.length >= 5 ? warm.slice(1, -1) : warm;
  const seconds = kept[(kept.length - 1) >> 1];
  return { seconds, margin: (50 * (kept[kept.length - 1] - kept[0])) / seconds };
}
