import { FEWEST_SAMPLES, geometricMean } from "../portable/statistics.ts";
import type { Result, SceneResult } from "./file.ts";

export type Verdict =
  "faster" | "slower" | "no change" | "too noisy to tell" | "not comparable" | "hash differs";

/** One scene of a result, against the same scene of an earlier one. */
export interface Change {
  name: string;
  verdict: Verdict;
  /** The new rate over the old, and the least and the most that the samples allow it to be. */
  ratio?: number;
  low?: number;
  high?: number;
}

/** An interval that holds 1 means no change if it is within this factor either way. */
const LEVEL = 1.1;

/** The scenes that both have, in the order of `before`. */
export function changesBetween(before: Result, after: Result): Change[] {
  return before.scenes.flatMap((old) => {
    const now = after.scenes.find(({ name }) => name === old.name);
    return now ? [{ name: old.name, ...changeOf(old, now) }] : [];
  });
}

/** The geometric mean of the ratios, and of the ends of their intervals. */
export function meanChange(changes: Change[]): Omit<Change, "name"> {
  const timed = changes.filter(({ ratio }) => ratio !== undefined);
  if (timed.length === 0) return { verdict: "not comparable" };
  const [ratio, low, high] = (["ratio", "low", "high"] as const).map((figure) =>
    geometricMean(timed.map((change) => change[figure] ?? Number.NaN)),
  );
  if (Number.isNaN(low)) return { verdict: "too noisy to tell", ratio };
  return { verdict: verdictOn(low, high), ratio, low, high };
}

function changeOf(old: SceneResult, now: SceneResult): Omit<Change, "name"> {
  if (old.pinned !== now.pinned) return { verdict: "not comparable" };
  if (old.hash !== now.hash) return { verdict: "hash differs" };
  if (old.rate === 0 || now.rate === 0) return { verdict: "too noisy to tell" };
  const ratio = now.rate / old.rate;
  const [before, after] = [intervalOf(old), intervalOf(now)];
  if (!before || !after) return { verdict: "too noisy to tell", ratio };
  const [low, high] = [after.low / before.high, after.high / before.low];
  return { verdict: verdictOn(low, high), ratio, low, high };
}

function verdictOn(low: number, high: number): Verdict {
  if (high < 1) return "slower";
  if (low > 1) return "faster";
  return low >= 1 / LEVEL && high <= LEVEL ? "no change" : "too noisy to tell";
}

/** Version 1 has only a margin. */
function intervalOf(scene: SceneResult): { low: number; high: number } | undefined {
  const { rate, margin, samples } = scene;
  const { low = rate * (1 - margin / 100), high = rate * (1 + margin / 100) } = scene;
  return low <= 0 || (samples && samples.length < FEWEST_SAMPLES) ? undefined : { low, high };
}

/** How the plain JavaScript fared. No build of the core alters it, so it shows the machine's drift. */
export function driftBetween(before: Result, after: Result): number | undefined {
  const ratios = before.scenes.flatMap(({ name, pinned, javascriptRate: old }) => {
    const now = after.scenes.find((scene) => scene.name === name && scene.pinned === pinned);
    return old && now?.javascriptRate ? now.javascriptRate / old : [];
  });
  return ratios.length > 0 ? geometricMean(ratios) : undefined;
}

/** The scenes that are surely below `least` of their old rate. */
export function slowdowns(changes: Change[], least: number): Change[] {
  return changes.filter(({ high }) => high !== undefined && high < least);
}
