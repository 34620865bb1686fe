import { expect, test } from "vitest";
import { baseline, engine, seeds } from "../../support/play.js";
import { episode } from "./simulate.js";

test("a short soak finds nothing wrong", () => {
  // The first nine have every set of rules of the three older games, and 23 is Shotblast.
  const ticks = [...seeds(9), 23].map((seed) => episode([engine, baseline], seed));
  expect(ticks.reduce((sum, each) => sum + each)).toBeGreaterThan(30_000);
});

test("a soak that finds the builds apart names the seed that repeats it", () => {
  const astray = {
    ...baseline,
    start: (setup) => baseline.start({ ...setup, seed: setup.seed + 1 }),
  };
  expect(() => episode([engine, astray], 3)).toThrow(/^seed 3, swarf, tick 32: the builds differ/);
});
