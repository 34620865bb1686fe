// Joins several runs on one engine into one result, as if their rounds had been one run's.

import { Samples } from "../scenes/portable/statistics.ts";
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
  const joined = (key: "samples" | "baselineSamples" | "javascriptSamples"): number[] | undefined =>
    middle[key] && all.flatMap((scene) => scene[key] ?? []);
  const medianOf = (samples?: number[]): number | null =>
    samples ? new Samples(samples).median : null;
  const [samples = [], baselineSamples, javascriptSamples] = [
    joined("samples"),
    joined("baselineSamples"),
    joined("javascriptSamples"),
  ];
  const { median: rate, low, high, margin } = new Samples(samples);
  return {
    ...middle,
    // One wrong hash must not be hidden by the other runs.
    hash: (all.find(({ hash, pinned }) => hash !== pinned) ?? middle).hash,
    ...{ rate, low, high, margin, samples, baselineSamples, javascriptSamples },
    baselineRate: medianOf(baselineSamples),
    javascriptRate: medianOf(javascriptSamples),
  };
}
