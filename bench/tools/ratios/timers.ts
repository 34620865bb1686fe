import type { Plan } from "../../scenes/portable/plan.ts";
import type { Run } from "../../scenes/scene.ts";
import { Lane } from "../../scenes/timing/lane.ts";

/** One side of a ratio, set up and ready. */
export interface Timer {
  name: string;
  /** Makes calls for about `ms`, and returns the milliseconds that one took. */
  sample(ms: number): number;
  close(): void;
}

export function sceneTimer(name: string, plan: Plan, start: () => Run): Timer {
  const lane = new Lane(plan, start);
  return {
    name,
    sample(ms) {
      lane.sample(ms);
      return (1000 * plan.units) / lane.rates[lane.rates.length - 1];
    },
    close: () => lane.close(),
  };
}

/** For a call that must be prepared for each time. Only `advance` is on the clock. */
export function preparedTimer(name: string, run: Run & { prepare(): void }): Timer {
  return {
    name,
    sample(ms) {
      let [spent, calls] = [0, 0];
      for (
        const until = performance.now() + ms;
        calls === 0 || performance.now() < until;
        calls++
      ) {
        run.prepare();
        const before = performance.now();
        run.advance();
        spent += performance.now() - before;
      }
      return spent / calls;
    },
    close: () => run.close?.(),
  };
}
