// Runs bench/tools/storage in Chromium, and prints its rows.

import { once } from "node:events";
import { createServer } from "node:http";
import { cpus } from "node:os";
import { join } from "node:path";
import { provideChromium } from "./chromium.js";
import { buildCores } from "./cores.js";
import { install, ROOT } from "./install.js";

install();
await buildCores(["whole"]);
const [{ build }, { chromium }] = await Promise.all([import("vite"), import("playwright-core")]);
const outDir = join(ROOT, "build/storage");
const entry = join(ROOT, "bench/tools/storage/page.ts");
await build({
  configFile: false,
  root: ROOT,
  logLevel: "warn",
  build: { outDir, lib: { entry, formats: ["iife"], name: "bench", fileName: () => "page.js" } },
});

// Storage needs an origin.
const server = createServer((_, response) => response.end("Storage"));
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
// A profile on disc, as a player has. A private one keeps IndexedDB in memory.
const profile = join(outDir, "profile");
const browser = await chromium.launchPersistentContext(profile, {
  executablePath: await provideChromium(),
});
try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  await page.addScriptTag({ path: join(outDir, "page.js") });
  console.log(`${cpus()[0]?.model.trim()}, Chromium ${browser.browser()?.version()}`);
  /** @type {string[][]} */
  const rows = await page.evaluate("bench.measure()");
  for (const [name, figure] of rows) console.log(name.padEnd(40), figure);
} finally {
  await browser.close();
  server.close();
}
