import { pathThrough } from "./path.ts";
import type { RuleSet } from "./rule-sets.ts";
import { parseStage, type Stage } from "./stage.ts";

const FILES = import.meta.glob<string>("./stages/stage*", {
  query: "?raw",
  import: "default",
  eager: true,
});

let stages: readonly Stage[] | undefined;
let path: readonly Stage[] | undefined;

/** Replays depend on these. A change to one needs a new rules version, with the old set kept. */
export function ourStages(rules?: RuleSet): readonly Stage[] {
  stages ??= Object.keys(FILES).map((_, at) => parseStage(FILES[`./stages/stage${at}`], "ours"));
  if (rules !== "arcade") return stages;
  path ??= pathThrough(stages);
  return path;
}
