import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SCENES } from "../../../bench/scenes/portable/list.ts";
import { inJavaScript } from "../../../bench/scenes/rivals.ts";
import { loopSentences, loopTable, lossSentence } from "../../../bench/tools/docs/loops.ts";
import { freshPages } from "../../../bench/tools/docs/pages.ts";
import { ROOT } from "../../../scripts/install.js";

test.each([...freshPages(ROOT)])("%s has the figures of the shipped results", (path, text) => {
  expect(text).toContain("<!-- figures: ");
  expect(readFileSync(join(ROOT, path), "utf8"), "npm run bench:docs writes them").toBe(text);
});

/** The world is twice as fast as each loop but two, and half that without SIMD. */
function resultOf(speed) {
  const scenes = SCENES.map(({ name }) => {
    const rate = speed * ({ curves: 8, outline: 0.5 }[name] ?? 2);
    return { name, rate, baselineRate: rate / 2, javascriptRate: 1 };
  });
  return { machine: { engine: "Engine 1" }, scenes };
}

test("the headline gives the range over engines, and the worst scene as well as the best", () => {
  const results = [1, 1.5].map(resultOf);
  expect(loopSentences(results).replace(/\s+/g, " ")).toMatch(
    /at 2\.0 to 3\.0 times .* is 1\.0 to 1\.5 times.* curves, at 8\.0 to 12 times.* outline, at 0\.50 to 0\.75 times/,
  );
  expect(lossSentence(results)).toContain("slower than the loop in `outline`.");
});

test("the headline leaves out no scene of the world's balls that has a loop", () => {
  const looped = SCENES.filter((it) => it.oneTick && it.unit === "ball-ticks" && inJavaScript(it));
  const rows = loopTable([resultOf(1)])
    .split("\n")
    .slice(2, -1);
  expect(rows.map((row) => row.split(" ")[1]).sort()).toEqual(
    looped.map(({ name }) => name).sort(),
  );
});
