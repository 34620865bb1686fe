// `npm run bench:load [-- GAME… --against FOLDER]`, where the folder holds another build of the site.

import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { provideChromium, QUIET_FLAGS } from "./chromium.js";
import { GAMES } from "./cores.js";
import { install, ROOT } from "./install.js";
import { build } from "./products.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string", multiple: true, default: [] } },
});
if (positionals.some((name) => !GAMES.includes(name))) {
  console.error(`The games are ${GAMES.join(", ")}.`);
  process.exit(1);
}

install();
const executablePath = await provideChromium();
await build(["site", "script"]);

const { chromium } = await import("playwright-core");
const { measureLoads } = await import("../bench/tools/load/run.js");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", ...QUIET_FLAGS] });
console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Chromium ${browser.version()}`);
const sites = [join(ROOT, "dist/site"), ...values.against];
await measureLoads(browser, sites, positionals.length > 0 ? positionals : GAMES);
await browser.close();
