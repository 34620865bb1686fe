// Runs every scene once in each build, and prints its hash. `npm run matrix` bundles this for bare
// JavaScript shells as well as for Node.

import "./shell.ts";
import { loadEngines } from "../../scenes/engines.ts";
import { hashOfMaths, PINNED_MATHS } from "../../scenes/maths.ts";
import { hashOf } from "../../scenes/portable/digest.ts";
import { SCENES } from "../../scenes/portable/list.ts";
import { settled } from "../../scenes/portable/scene.ts";

async function main(): Promise<void> {
  if (hashOfMaths() !== PINNED_MATHS) throw new Error("sin, cos, atan2, hypot or random differs");
  for (const engine of await loadEngines()) {
    for (const scene of SCENES) {
      const hash = hashOf(settled(scene.start(engine), scene).outcome());
      console.log(
        JSON.stringify({ name: scene.name, build: engine.simd ? "SIMD" : "baseline", hash }),
      );
    }
  }
  console.log("finished");
}

main().catch((error) => console.log(`${error}`));
