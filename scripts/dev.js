import { buildCores, GAME_CORES } from "./cores.js";
import { install, runNode } from "./install.js";

install();
await buildCores([...GAME_CORES, "whole", "world", "light"]);
runNode("node_modules/vite/bin/vite.js", ["--mode", "site", ...process.argv.slice(2)]);
