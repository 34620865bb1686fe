import { install, runNode } from "./install.js";
import { build } from "./products.js";

install();
await build(["bench"]);
runNode(
  "build/bench/readers.js",
  [],
  ["--expose-gc", "--min-semi-space-size=256", "--max-semi-space-size=256"],
);
