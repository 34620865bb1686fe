import { Bench, type Statistics } from "tinybench";

export interface Calls {
  ms: number;
  /** It goes on past `ms` until it has made this many. */
  least?: number;
  /** Comes before each call, off the clock. */
  prepare?(): void;
}

/** Times `call` over and over, with tinybench. The figures are in milliseconds a call. */
export function timeCalls(call: () => void, { ms, least = 1, prepare }: Calls): Statistics {
  // Runners take turns in short samples, so warming up is the caller's business.
  const bench = new Bench({
    time: ms,
    iterations: least,
    warmup: false,
    throws: true,
    now: () => performance.now(),
  });
  const [{ result }] = bench.add("", call, { async: false, beforeEach: prepare }).runSync();
  if (result.state !== "completed") throw new Error(`the timing was ${result.state}`);
  return result.latency;
}
