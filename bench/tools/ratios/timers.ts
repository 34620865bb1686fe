import type { Plan, Run } from "../../scenes/portable/scene.ts";
import { laneOf, timeCalls } from "../../scenes/timing/clock.ts";

/** One side of a ratio, set up and ready. */
export interface Timer {
  name: string;
  /** Makes calls for about `ms`, and returns the milliseconds that one took. */
  sample(ms: number): number;
  close(): void;
}

export function sceneTimer(name: string, plan: Plan, start: () => Run): Timer {
  const lane = laneOf(plan, start);
  return {
    name,
    sample: (ms) => (1000 * plan.units) / lane.sample(ms),
    close: () => lane.close(),
  };
}

/** For a call that must be prepared for each time. Only `advance` is on the clock. */
export function preparedTimer(
  name: string,
  run: Record<"prepare" | "advance" | "close", () => void>,
): Timer {
  return {
    name,
    sample: (ms) => timeCalls(() => run.advance(), { ms, prepare: () => run.prepare() }).mean,
    close: () => run.close(),
  };
}
