import { buildCores } from "./cores.js";
import { install, runNode } from "./install.js";
import { TSC } from "./products.js";

install();
// AssemblyScript's own compiler is the type checker for assembly/.
await buildCores(["checked", "light"]);
for (const project of [
  "worker",
  "web",
  "bench/tools/frames/page",
  "bench/tools/readers",
  "bench/tools/storage",
  ".",
])
  runNode(TSC, ["-p", project]);
