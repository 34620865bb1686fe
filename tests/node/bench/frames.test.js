import { expect, test } from "vitest";
import { droppedOf, mostThatHolds } from "../../../bench/scenes/timing/frames.ts";
import { readTrace } from "../../../bench/tools/frames/trace.js";

test("frames are dropped from sixty a second, whatever the screen's own rate", () => {
  const steady = (hertz) => Array(hertz).fill(1000 / hertz);
  expect([144, 90, 60, 30].map((hertz) => droppedOf(steady(hertz)))).toEqual([0, 0, 0, 50]);
  expect(droppedOf([...Array(97).fill(1000 / 60), 50])).toBe(2);
});

test("the search finds how many balls a device holds, despite one unlucky trial", async () => {
  for (const limit of [3000, 30_000, 150_000]) {
    let trials = 0;
    const found = await mostThatHolds(11, async (balls) => ++trials > 1 && balls <= limit);
    expect(found).toBeLessThanOrEqual(limit);
    expect(found).toBeGreaterThan(0.7 * limit);
  }
  expect(await mostThatHolds(11, async () => false)).toBe(0);
  expect(await mostThatHolds(11, async () => true)).toBe(1_000_000);
});

test("a trace gives the swaps between its marks, and each thread's time once", () => {
  const on = (tid, name, cat, ts, more) => ({ pid: 1, tid, name, cat, ph: "X", ts, ...more });
  const task = (tid, ts, tts, tdur) => on(tid, "Task", "toplevel", ts, { dur: tdur, tts, tdur });
  const trace = readTrace([
    on(3, "thread_name", "__metadata", 0, { args: { name: "PerfettoTrace" } }),
    ...[on(1, "first", "blink.user_timing", 1000), on(1, "last", "blink.user_timing", 34_000)],
    ...[500, 9000, 35_000].map((ts) => on(2, "Display::DrawAndSwap", "viz", ts)),
    ...[task(1, 2000, 0, 3000), task(1, 2500, 500, 1000), task(1, 20_000, 3500, 1000)],
    ...[task(2, 8000, 70_000, 2000), task(3, 8000, 0, 9000)],
  ]);
  expect(trace).toMatchObject({ swaps: 1, main: 4.5, turns: [5, 1.5] });
});
