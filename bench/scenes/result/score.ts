import { SCENES } from "../list.ts";
import { scoreOf } from "../portable/statistics.ts";
import { type Result, SCORE_VERSION, type SceneResult } from "./file.ts";

/** Nothing, unless every scene that counts has run. */
export function scoreAmong(results: SceneResult[]): Pick<Result, "score" | "scoreVersion"> {
  const scored = SCENES.filter(({ plan }) => plan.scored);
  const rates = scored.flatMap(
    ({ plan }) => results.find(({ name }) => name === plan.name)?.rate ?? [],
  );
  if (rates.length < scored.length) return {};
  return { score: scoreOf(rates), scoreVersion: SCORE_VERSION };
}
