import { Clock } from "./clock";
import { Plan, Run, settled } from "./scene";
import { Samples, significant } from "./statistics";

/** The clock is read about this often in a sample, so that reading it costs nothing. */
const READS_A_SAMPLE = 32;
const LATENCY_MS = 150;
const LEAST_LATENCY_CALLS = 120;
/** A tick that is shorter than this many steps of the clock cannot be timed alone. */
const STEPS_A_TICK = 5;

/** Sets a scene up, on a build of the core or on a rival. */
export abstract class Runner {
  abstract start(): Run;
}

/** Times of one tick, in ms. */
export class Latency {
  constructor(
    readonly p50: f64,
    readonly p99: f64,
  ) {}
}

/** One runner of one scene, and the rates that it has shown, in units a second. */
export class Lane {
  readonly rates: f64[] = [];
  run: Run;
  private calls: f64 = 0;
  private batch: i32;

  constructor(
    readonly plan: Plan,
    private readonly runner: Runner,
    private readonly clock: Clock,
  ) {
    this.batch = plan.cycle;
    this.run = settled(runner.start(), plan);
  }

  /** Makes whole cycles of calls for at least `ms`. Notes their rate, and returns it. */
  sample(ms: f64): f64 {
    const batch = this.batch;
    const times = this.time(batch, ms, 1);
    const spent = times.reduce((sum: f64, time: f64): f64 => sum + time, 0 as f64);
    const rate = significant((1000 * this.plan.units * batch * times.length) / spent);
    this.batch *= Math.ceil((times.length as f64) / READS_A_SAMPLE) as i32;
    this.rates.push(rate);
    return rate;
  }

  /** Gives nothing if a call is not one tick, or the clock is too coarse to time one. */
  latency(clockStep: f64, ms: f64 = LATENCY_MS): Latency | null {
    if (!this.plan.oneTick) return null;
    const times = new Samples(this.time(1, ms, LEAST_LATENCY_CALLS));
    if (times.median < clockStep * STEPS_A_TICK) return null;
    return new Latency(significant(times.median), significant(times.percentile(0.99)));
  }

  close(): void {
    this.run.close();
  }

  private time(calls: i32, ms: f64, least: i32): f64[] {
    if (this.calls > this.plan.life) {
      this.close();
      this.run = settled(this.runner.start(), this.plan);
      this.calls = 0;
    }
    const times = this.clock.time(this.run, calls, ms, least);
    this.calls += (calls as f64) * times.length;
    return times;
  }
}
