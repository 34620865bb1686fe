import { install, runNode } from "./install.js";
import { build } from "./products.js";

install();
// It measures the built package.
await build(["package", "bench"]);
runNode("build/bench/round-trip.js", []);
