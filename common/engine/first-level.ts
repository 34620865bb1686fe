import { checkInteger } from "../base/checks.ts";
import { ArcadeError } from "../base/errors.ts";

/** Checks a setup's `level`, for a set of `count`. The first level is left out of a settled setup. */
export function settleLevel(given: unknown, rules: string, count: number): { level?: number } {
  const level = checkInteger("bad-setup", "level", given ?? 1, 1, count);
  if (level === 1) return {};
  if (rules === "arcade") return { level };
  throw new ArcadeError("bad-setup", `level needs the arcade rules, not ${rules}`);
}
