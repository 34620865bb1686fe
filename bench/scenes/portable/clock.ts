// A browser's clock may move only once a millisecond, or less often. Nothing here assumes better.

import { Run } from "./scene";
import { significant } from "./statistics";

/** All times are in ms. */
export abstract class Clock {
  abstract now(): f64;

  /** Makes batches of `calls` for `ms`, and `least` batches at least. Returns the time of each. */
  abstract time(run: Run, calls: i32, ms: f64, least: i32): f64[];

  /** The least time that it can tell from none. */
  step(): f64 {
    let step: f64 = Infinity;
    const until = this.now() + 5;
    for (let tries = 0; tries < 3 || this.now() < until; tries++) {
      const from = this.now();
      let to = this.now();
      while (to === from) to = this.now();
      step = Math.min(step, to - from);
    }
    return significant(step, 2);
  }
}

/** A sample spans this many steps of the clock, so that one step is at most 4% of it. */
const STEPS_A_SAMPLE = 25;
const SHORTEST_SAMPLE_MS = 20;

export function shortestSample(clockStep: f64): f64 {
  return Math.max(SHORTEST_SAMPLE_MS, clockStep * STEPS_A_SAMPLE);
}
