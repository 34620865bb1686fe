// The world against the hand loops, over the JavaScript engines.

import { table } from "../../node/table.ts";
import { geometricMean } from "../../scenes/portable/statistics.ts";
import type { Result, SceneResult } from "../../scenes/result/file.ts";

/** Every scene in which the world has a hand loop to beat. */
const WORDS: Record<string, string> = {
  "world-1k": "1,000 balls among breaking bricks",
  "world-10k": "10,000 balls among breaking bricks",
  "world-100k": "100,000 balls among breaking bricks",
  "world-regrow": "bricks that are put back on every tick",
  "pegs-200": "balls among 200 pegs",
  "pegs-2k": "balls among 2,000 pegs",
  "moving-bodies": "balls among moving bodies",
  rest: "balls at rest on the world's edge",
  "rest-on-line": "balls at rest on a body",
  outline: "balls inside an outline",
  curves: "balls that fly in curves",
};
const NAMES = Object.keys(WORDS);

type Build = "rate" | "baselineRate";

const twoFigures = (value: number): string => value.toPrecision(2);

export function rangeOf(values: number[], format = twoFigures): string {
  const ends = [Math.min(...values), Math.max(...values)].map(format);
  return [...new Set(ends)].join(" to ");
}

export function sceneIn({ scenes, machine }: Result, name: string): SceneResult {
  const scene = scenes.find((each) => each.name === name);
  if (!scene) throw new Error(`the result of ${machine.engine} has no ${name}`);
  return scene;
}

/** For each result, the geometric mean over these scenes of the world's rate over the loop's. */
function ratios(results: Result[], names: string[], build: Build = "rate"): number[] {
  const ratioOf = (scene: SceneResult): number =>
    Number(scene[build]) / Number(scene.javascriptRate);
  return results.map((result) =>
    geometricMean(names.map((name) => ratioOf(sceneIn(result, name)))),
  );
}

/** The best scene first. */
function ranked(results: Result[]): string[] {
  const meanOf = (name: string): number => geometricMean(ratios(results, [name]));
  return [...NAMES].sort((one, other) => meanOf(other) - meanOf(one));
}

export function loopSentences(results: Result[]): string {
  const order = ranked(results);
  const [best, worst] = [order[0], order[order.length - 1]].map(
    (name) => `${WORDS[name]}, at ${rangeOf(ratios(results, [name]))} times`,
  );
  return `On average over ${NAMES.length} scenes it runs at ${rangeOf(ratios(results, NAMES))} times the speed of
    such a loop, depending on which of ${results.length} JavaScript engines runs both. Without SIMD that
    is ${rangeOf(ratios(results, NAMES, "baselineRate"))} times. Its best scene is ${best}. Its worst is
    ${worst}.`;
}

export function loopTable(results: Result[]): string {
  const row = (title: string, names: string[]): string[] => [
    title,
    ...ratios(results, names).map(twoFigures),
    rangeOf(ratios(results, names, "baselineRate")),
  ];
  return table([
    ["Scene", ...results.map(({ machine }) => machine.engine.split(" ")[0]), "Without SIMD"],
    ...ranked(results).map((name) => row(name, [name])),
    row("Geometric mean", NAMES),
  ]);
}

export function lossSentence(results: Result[]): string {
  const losses = NAMES.filter((name) => Math.max(...ratios(results, [name])) < 1);
  if (losses.length === 0) return "In no scene is the world slower than the loop on every engine.";
  const list = new Intl.ListFormat("en-GB").format(losses.map((name) => `\`${name}\``));
  return `On every engine, the world is slower than the loop in ${list}.`;
}
