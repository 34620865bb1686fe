import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../../support/command.js";
import { baseline, engine, seeds } from "../../support/play.js";
import { episode } from "./simulate.js";

test("a short soak finds nothing wrong", () => {
  const ticks = seeds(24).map((seed) => episode([engine, baseline], seed));
  expect(ticks.reduce((sum, each) => sum + each)).toBeGreaterThan(100_000);
});

test("a soak that finds the builds apart names the seed that repeats it", () => {
  const astray = {
    ...baseline,
    start: (setup) => baseline.start({ ...setup, seed: setup.seed + 1 }),
  };
  expect(() => episode([engine, astray], 3)).toThrow(/^seed 3, swarf, tick 32: the builds differ/);
});

test("the command runs both soaks in bare Node", () => {
  const options = { cwd: ROOT, encoding: "utf8" };
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["scripts/soak.js", "--ticks", "1"],
    options,
  );
  expect(stdout, stderr).toMatch(/games: passed.*world: passed/s);
});
