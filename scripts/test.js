import { provideChromium } from "./chromium.js";
import { install, runNode } from "./install.js";
import { buildAll } from "./steps.js";

install();
process.env.CHROMIUM = await provideChromium();
await buildAll();
runNode("node_modules/vitest/vitest.mjs", ["run", ...process.argv.slice(2)]);
