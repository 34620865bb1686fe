import { install, runNode } from "./install.js";
import { buildBench } from "./steps.js";

install();
await buildBench();
runNode("build/bench/run.js", process.argv.slice(2));
