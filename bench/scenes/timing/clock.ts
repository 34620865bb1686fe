// A browser's clock may move only once a millisecond, or less often. Nothing here assumes better.

const now = (): number => performance.now();

/** The least time, in ms, that the clock can tell from none. */
export function clockStep(): number {
  let step = Number.POSITIVE_INFINITY;
  const until = now() + 5;
  for (let tries = 0; tries < 3 || now() < until; tries++) {
    const from = now();
    let to = now();
    while (to === from) to = now();
    step = Math.min(step, to - from);
  }
  return Number(step.toPrecision(2));
}

/** A sample spans this many steps of the clock, so that one step is at most 4% of it. */
const STEPS_A_SAMPLE = 25;
const SHORTEST_SAMPLE_MS = 20;

export function shortestSample(step: number): number {
  return Math.max(SHORTEST_SAMPLE_MS, STEPS_A_SAMPLE * step);
}
