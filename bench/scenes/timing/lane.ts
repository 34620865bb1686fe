import type { Plan } from "../portable/plan.ts";
import { type Run, settled } from "../scene.ts";
import { timeCalls } from "./calls.ts";

/** Times of one call, in ms. */
export interface Latency {
  p50: number;
  p99: number;
}

/** The clock is read about this often in a sample, so that reading it costs nothing. */
const READS_A_SAMPLE = 32;
const LEAST_LATENCY_CALLS = 120;
/** A tick that is shorter than this many steps of the clock cannot be timed alone. */
const STEPS_A_TICK = 5;

export const fourFigures = (value: number): number => Number(value.toPrecision(4));

/** One runner of one scene, and the rates that it has shown, in units a second. */
export class Lane<Started extends Run = Run> {
  readonly rates: number[] = [];
  run: Started;
  readonly #plan: Plan;
  readonly #start: () => Started;
  #calls = 0;
  #batch: number;

  constructor(plan: Plan, start: () => Started) {
    this.#plan = plan;
    this.#start = start;
    this.#batch = plan.cycle;
    this.run = settled(start(), plan);
  }

  /** Makes whole cycles of calls for at least `ms`, and notes their rate. */
  sample(ms: number): void {
    const run = this.#freshRun();
    const batch = this.#batch;
    const callBatch = (): void => {
      for (let call = 0; call < batch; call++) run.advance();
    };
    const { mean, samplesCount: batches } = timeCalls(callBatch, { ms });
    this.#calls += batches * batch;
    this.#batch *= Math.ceil(batches / READS_A_SAMPLE);
    this.rates.push(fourFigures((1000 * this.#plan.units * batch) / mean));
  }

  /** Times single calls for about `ms`. Gives nothing if the clock is too coarse for them. */
  latency(ms: number, clockStep: number): Latency | undefined {
    const run = this.#freshRun();
    const { p50, p99, samplesCount } = timeCalls(() => run.advance(), {
      ms,
      least: LEAST_LATENCY_CALLS,
    });
    this.#calls += samplesCount;
    if (p50 < STEPS_A_TICK * clockStep) return undefined;
    return { p50: fourFigures(p50), p99: fourFigures(p99) };
  }

  close(): void {
    this.run.close?.();
  }

  #freshRun(): Started {
    if (this.#calls > this.#plan.life) {
      this.close();
      this.run = settled(this.#start(), this.#plan);
      this.#calls = 0;
    }
    return this.run;
  }
}
