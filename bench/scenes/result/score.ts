import { scoreOf } from "../portable/list.ts";
import { type Result, SCORE_VERSION, type SceneResult } from "./file.ts";

/** Nothing, unless every scene that counts has run. */
export function scoreAmong(results: SceneResult[]): Pick<Result, "score" | "scoreVersion"> {
  const score = scoreOf(new Map(results.map(({ name, rate }) => [name, rate])));
  return score > 0 ? { score, scoreVersion: SCORE_VERSION } : {};
}
