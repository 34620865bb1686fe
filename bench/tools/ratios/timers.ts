import type { Plan } from "../../scenes/portable/plan.ts";
import type { Run } from "../../scenes/scene.ts";
import { timeCalls } from "../../scenes/timing/calls.ts";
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
    sample: (ms) => timeCalls(() => run.advance(), { ms, prepare: () => run.prepare() }).mean,
    close: () => run.close?.(),
  };
}
