// `npm run bench:gate [-- RUNS SECONDS SCENE…]`: how often `compare --fail-below 0.9` is wrong.
// Each run is a process of its own, as it would be in use. Every other one is slowed by 20%.

import { execFileSync } from "node:child_process";
import { thisMachine } from "../node/machine.ts";
import { table } from "../node/table.ts";
import { SCENES } from "../scenes/list.ts";
import { changesBetween, slowdowns } from "../scenes/result/compare.ts";
import type { Result } from "../scenes/result/file.ts";
import type { Scene } from "../scenes/scene.ts";
import { measure } from "../scenes/timing/measure.ts";

const LEAST = 0.9;
const USUAL_SCENES = ["world-10k", "world-rocks", "hits-near"];

/** It makes five calls for every four that it is counted for. */
function slowed(scene: Scene): Scene {
  return {
    ...scene,
    start(engine) {
      const run = scene.start(engine);
      let calls = 0;
      const advance = (): void => {
        // The checked calls stay as they are, and so does the hash.
        if (++calls > scene.plan.checked && calls % 4 === 0) run.advance();
        run.advance();
      };
      return { ...run, advance };
    },
  };
}

async function runOnce(kind: string, seconds: number, names: string[]): Promise<Result> {
  const chosen = SCENES.filter(({ plan }) => names.includes(plan.name));
  const scenes = kind === "slowed" ? chosen.map(slowed) : chosen;
  const steps = measure({ scenes, seconds, scaling: false, machine: thisMachine() });
  for (;;) {
    const { done, value } = await steps.next();
    if (done) return value;
  }
}

function share(olds: Result[], news: Result[]): string {
  const pairs = olds.flatMap((old) => news.filter((now) => now !== old).map((now) => [old, now]));
  const failed = pairs.filter(
    ([old, now]) => slowdowns(changesBetween(old, now), LEAST).length > 0,
  );
  return `${failed.length} of ${pairs.length}`;
}

function main([runs = "6", seconds = "12", ...names]: string[]): void {
  if (!(Number(runs) >= 2 && Number(seconds) > 0))
    throw new Error("give 2 runs or more, and seconds");
  const results: Record<string, Result[]> = { plain: [], slowed: [] };
  for (let run = 0; run < Number(runs); run++) {
    for (const [kind, made] of Object.entries(results)) {
      const args = [process.argv[1], kind, seconds, ...(names.length > 0 ? names : USUAL_SCENES)];
      made.push(JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })));
    }
  }
  console.log(
    table([
      ["New build", "Pairs of runs that the gate failed"],
      ["The same", share(results.plain, results.plain)],
      ["Slowed by 20%", share(results.plain, results.slowed)],
    ]),
  );
}

const [kind, seconds, ...names] = process.argv.slice(2);
if (kind === "plain" || kind === "slowed") {
  runOnce(kind, Number(seconds), names).then((result) => console.log(JSON.stringify(result)));
} else {
  main(process.argv.slice(2));
}
