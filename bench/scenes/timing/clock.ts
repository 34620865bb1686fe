import { Bench } from "tinybench";
import { Clock } from "../portable/clock.ts";
import { Lane } from "../portable/lane.ts";
import type { Plan, Run } from "../portable/scene.ts";

export interface Calls {
  ms: number;
  /** It goes on past `ms` until it has made this many. */
  least?: number;
  /** Comes before each call, off the clock. */
  prepare?(): void;
  now?(): number;
}

const wallTime = (): number => performance.now();

/** Times `call` over and over, with tinybench. The figures are in milliseconds a call. */
export function timeCalls(call: () => void, { ms, least = 1, prepare, now = wallTime }: Calls) {
  // Runners take turns in short samples, so warming up is the caller's business.
  const bench = new Bench({
    time: ms,
    iterations: least,
    warmup: false,
    throws: true,
    retainSamples: true,
    now,
  });
  const [{ result }] = bench.add("", call, { async: false, beforeEach: prepare }).runSync();
  if (result.state !== "completed") throw new Error(`the timing was ${result.state}`);
  return result.latency;
}

export class HostClock extends Clock {
  constructor(readonly now: () => number) {
    super();
  }

  time(run: Run, calls: number, ms: number, least: number): number[] {
    const batch = (): void => {
      for (let call = 0; call < calls; call++) run.advance();
    };
    return timeCalls(batch, { ms, least, now: this.now }).samples ?? [];
  }
}

export const CLOCK = new HostClock(wallTime);

export const laneOf = (plan: Plan, start: () => Run): Lane => new Lane(plan, { start }, CLOCK);
