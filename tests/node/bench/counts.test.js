import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COUNTS_VERSION, meanMultiple, perUnit } from "../../../bench/scenes/result/counts.ts";
import { tableOf } from "../../../bench/tools/instructions/table.ts";
import { CPUS } from "../../../scripts/machines/cpus.js";
import SHIPPED from "../../../web/site/bench/instructions.json";

test("a count is for one unit, and the mean weighs every scene alike", () => {
  const scenes = [
    { units: 10, instructions: { first: 100, other: 800 } },
    { units: 1, instructions: { first: 4e9, other: 2e9 } },
  ];
  expect(perUnit(scenes[0], "other")).toBe(80);
  expect(meanMultiple({ cpus: [{ name: "first" }], scenes }, "other")).toBeCloseTo(2, 12);
});

test("the shipped counts cover every CPU, and the manual's table is made from them", () => {
  expect(SHIPPED.version).toBe(COUNTS_VERSION);
  for (const { instructions } of SHIPPED.scenes) {
    expect(Object.keys(instructions)).toEqual(CPUS.map(({ name }) => name));
  }
  const manual = readFileSync(new URL("../../../docs/instructions.md", import.meta.url), "utf8");
  expect(manual).toContain(tableOf(SHIPPED));
});
