// Runs every scene once in each build, and prints its hash. `npm run matrix` bundles this for bare
// JavaScript shells as well as for Node.

import "./shell.ts";
import { loadEngines } from "../../scenes/engines.ts";
import { SCENES } from "../../scenes/list.ts";
import { hashOfMaths, PINNED_MATHS } from "../../scenes/maths.ts";
import { hashOf } from "../../scenes/outcome.ts";
import { settled } from "../../scenes/scene.ts";

async function main(): Promise<void> {
  if (hashOfMaths() !== PINNED_MATHS) throw new Error("sin, cos, atan2, hypot or random differs");
  for (const engine of await loadEngines()) {
    for (const { plan, start } of SCENES) {
      const hash = hashOf(settled(start(engine), plan).outcome());
      console.log(
        JSON.stringify({ name: plan.name, build: engine.simd ? "SIMD" : "baseline", hash }),
      );
    }
  }
  console.log("finished");
}

main().catch((error) => console.log(`${error}`));
