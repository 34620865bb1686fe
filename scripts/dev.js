import { install, runNode } from "./install.js";
import { buildCore } from "./steps.js";

install();
await buildCore();
runNode("node_modules/vite/bin/vite.js", ["--mode", "site", ...process.argv.slice(2)]);
