// Runs every scene once in each build, and prints its hash. `npm run matrix` bundles this for bare
// JavaScript shells as well as for Node.

import "./shell.ts";
import { loadCores } from "../scenes/cores.ts";
import { SCENES } from "../scenes/list.ts";
import { hashOf } from "../scenes/outcome.ts";
import { PINNED_HASHES } from "../scenes/pins.ts";

async function main(): Promise<void> {
  const cores = await loadCores();
  for (const core of cores) {
    const build = core === cores[cores.length - 1] ? "baseline" : "SIMD";
    for (const { name, onCore } of SCENES) {
      const hash = hashOf(onCore(core)());
      console.log(JSON.stringify({ name, build, hash, pinned: PINNED_HASHES[name] }));
    }
  }
  console.log("finished");
}

main().catch((error) => console.log(`${error}`));
