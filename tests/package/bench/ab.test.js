import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { verdictOf } from "../../../bench/node/ab.ts";
import { slowedEngine, writePackage } from "../../../bench/tools/slowed.ts";
import { command, ROOT, scratchFolder } from "../../support/command.js";

const BUILT = pathToFileURL(join(ROOT, "dist/engine.js")).href;

const packageOf = (source) => writePackage(scratchFolder(), source);
const ab = (...args) => command("bench", "ab", ...args, "--seconds", "0.1", "--json");

test.each([
  [{ low: 0.9, high: 1.3 }, "passes"],
  [{ low: 0.5, high: 0.89 }, "slower"],
  [{ low: 0.89, high: 0.9 }, "too noisy to tell"],
  [{ refusal: "" }, "not comparable"],
])("%j against 0.9: %s", (comparison, verdict) => {
  expect(verdictOf(comparison, 0.9)).toBe(verdict);
});

test("a build that waits out five times each call fails the gate", () => {
  const { status, stdout, stderr } = ab(ROOT, packageOf(slowedEngine(BUILT, 0.2)), "world-1k");
  expect(JSON.parse(stdout)).toMatchObject([{ name: "world-1k", instances: 6, verdict: "slower" }]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("slower in world-1k")]);
});

test("a scene that one build cannot play, or a folder with no build, is trouble and no slowdown", () => {
  const empty = packageOf("export const loadEngine = () => ({});");
  const { status, stdout } = ab(empty, ROOT, "world-1k");
  expect([status, JSON.parse(stdout)[0].refusal]).toEqual([
    2,
    expect.stringMatching(/^the old build cannot play it: .*createWorld/),
  ]);
  expect(ab(ROOT, empty, "world-1k")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("the new build cannot play world-1k"),
  });
  expect(ab(scratchFolder(), ROOT)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("engine.js: no such file"),
  });
});
