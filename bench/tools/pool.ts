// Joins several runs on one engine into one result, as if their rounds had been one run's.

import { Rates } from "../scenes/portable/statistics.ts";
import type { Result, SceneResult } from "../scenes/result/file.ts";
import { scoreAmong } from "../scenes/result/score.ts";

/** What has no samples, such as the curves, comes from the run with the middle score. */
export function pool(runs: Result[]): Result {
  const byScore = [...runs].sort((one, other) => (one.score ?? 0) - (other.score ?? 0));
  const middle = byScore[runs.length >> 1];
  const scenes = middle.scenes.map((scene, at) =>
    poolScene(
      scene,
      runs.map((run) => run.scenes[at]),
    ),
  );
  return { ...middle, scenes, ...scoreAmong(scenes) };
}

function poolScene(middle: SceneResult, all: SceneResult[]): SceneResult {
  const [fastest, baseline, javascript] = (
    ["samples", "baselineSamples", "javascriptSamples"] as const
  ).map((key) => middle[key] && new Rates(all.flatMap((scene) => scene[key] ?? [])));
  return {
    ...middle,
    // One wrong hash must not be hidden by the other runs.
    hash: (all.find(({ hash, pinned }) => hash !== pinned) ?? middle).hash,
    ...fastest,
    baselineRate: baseline?.rate ?? null,
    baselineSamples: baseline?.samples,
    javascriptRate: javascript?.rate ?? null,
    javascriptSamples: javascript?.samples,
  };
}
