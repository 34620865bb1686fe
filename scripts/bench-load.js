// `npm run bench:load`

import { cpus } from "node:os";
import { join } from "node:path";
import { provideChromium } from "./chromium.js";
import { GAMES } from "./cores.js";
import { install, ROOT } from "./install.js";
import { build } from "./products.js";

install();
const executablePath = await provideChromium();
await build(["site", "script"]);

const { chromium } = await import("playwright-core");
const { measureLoads } = await import("../bench/tools/load/run.js");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Chromium ${browser.version()}`);
await measureLoads(browser, join(ROOT, "dist/site"), GAMES);
await browser.close();
