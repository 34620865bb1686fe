import { buildCores } from "./cores.js";
import { install, runNode } from "./install.js";
import { SITE } from "./products.js";

install();
await buildCores(SITE.cores);
runNode("node_modules/vite/bin/vite.js", ["--mode", "site", ...process.argv.slice(2)]);
