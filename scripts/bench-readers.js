import { install, runNode } from "./install.js";
import { buildReaders } from "./steps.js";

install();
await buildReaders();
runNode(
  "build/readers/run.js",
  [],
  ["--expose-gc", "--min-semi-space-size=256", "--max-semi-space-size=256"],
);
