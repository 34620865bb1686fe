import type { Result } from "../../../bench/scenes/result/file.ts";
import type { Progress } from "../../../bench/scenes/timing/measure.ts";
import { workerCurve } from "../../../bench/scenes/timing/workers.ts";
import { ArcadeError } from "../../../common/base/errors.ts";
import { thisMachine } from "./machine.ts";
import { type BenchThread, startBenchThread } from "./thread.ts";

/** One run of the benchmark, in workers of its own. */
export class Measurement {
  readonly #threads: BenchThread[] = [];
  #stopped = false;

  /** Rejects as `closed` if it is stopped. */
  async run(seconds: number, report: (progress: Progress) => void): Promise<Result> {
    try {
      const machine = await thisMachine();
      const thread = this.#startThread();
      await thread.send((bench) => bench.begin(machine, seconds));
      for (;;) {
        const step = await thread.send<IteratorResult<Progress, Result>>((bench) => bench.next());
        if (step.done) return await this.#withWorkers(step.value, report);
        report(step.value);
      }
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.#stopped = true;
    for (const thread of this.#threads) thread.close();
  }

  async #withWorkers(result: Result, report: (progress: Progress) => void): Promise<Result> {
    report({ stage: "scaling", share: 1, result: { ...result, complete: false } });
    const workers = await workerCurve(result.machine, () => this.#startThread());
    return { ...result, scaling: result.scaling && { ...result.scaling, workers } };
  }

  #startThread(): BenchThread {
    if (this.#stopped) throw new ArcadeError("closed", "this measurement was stopped");
    const thread = startBenchThread();
    this.#threads.push(thread);
    return thread;
  }
}
