// `npm run bench:frames [-- GAME… --seconds N --memory --worst]`

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { provideChromium } from "./chromium.js";
import { buildCores, GAME_CORES, GAMES } from "./cores.js";
import { install, installIn, ROOT } from "./install.js";

const PAGE = join(ROOT, "bench/tools/frames/page");
const OUT = join(ROOT, "build/frames");

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "10" },
    memory: { type: "boolean" },
    worst: { type: "boolean" },
  },
});
const seconds = Number(values.seconds);
if (!(seconds > 0) || positionals.some((name) => !GAMES.includes(name))) {
  console.error(`The games are ${GAMES.join(", ")}, and --seconds must be above 0.`);
  process.exit(1);
}

install();
installIn("bench/tools/frames");
const chromiumPath = await provideChromium();
await buildCores([...GAME_CORES, "whole"]);
await buildPage();

const { chromium } = await import("playwright-core");
const { measureFrames, measureMemory, measureWorst } = await import("../bench/tools/frames/run.js");
const { measureStorm, measureWholeRun } = await import("../bench/tools/frames/storm.js");
/** @param {string} executablePath @param {string[]} flags */
const launch = (executablePath, ...flags) =>
  chromium.launch({ executablePath, args: ["--disable-gpu", ...flags] });
const pinned = values.memory ? undefined : pinnedToOneCore(chromiumPath);
const [browser, oneCore] = [await launch(chromiumPath), pinned ? await launch(pinned) : undefined];
// For PixiJS, which may draw dots through a software WebGL.
const withWebGl = await launch(chromiumPath, "--enable-unsafe-swiftshader");
const bench = { browser, withWebGl, oneCore, seconds, site: await serve() };

console.log(`${cpus()[0]?.model.trim()}, ${cpus().length} cores, Chromium ${browser.version()}`);
const games = positionals.length > 0 ? positionals : GAMES;
if (values.memory) await Promise.all(games.map((game) => measureMemory(bench, game)));
else for (const game of games) await (values.worst ? measureWorst(bench, game) : measure(game));
await Promise.all([browser.close(), withWebGl.close(), oneCore?.close()]);
process.exit();

/** @param {string} game */
async function measure(game) {
  if (game !== "shotblast") return measureFrames(bench, game);
  await measureStorm(bench);
  await measureWholeRun(bench);
}

/** The page is the real element, with its tube and its connection open to stand-ins. */
async function buildPage() {
  const { build } = await import("vite");
  const { oldestBrowsers } = await import("./site-config.js");
  /** @type {import("vite").Plugin} */
  const standIns = {
    name: "stand-ins",
    enforce: "pre",
    resolveId: (source, importer) =>
      /^\.\/(tube|connection)\.ts$/.test(source) && !importer?.includes("bench/tools/frames")
        ? join(PAGE, source)
        : null,
  };
  await build({
    configFile: false,
    root: PAGE,
    base: "./",
    logLevel: "warn",
    plugins: [standIns, oldestBrowsers()],
    build: { outDir: OUT, emptyOutDir: true },
  });
  copyFileSync(
    join(ROOT, "bench/tools/frames/node_modules/pixi.js/dist/pixi.min.mjs"),
    join(OUT, "pixi.js"),
  );
}

async function serve() {
  const { preview } = await import("vite");
  const options = { host: "127.0.0.1", port: 0 };
  const server = await preview({ configFile: false, build: { outDir: OUT }, preview: options });
  return String(server.resolvedUrls?.local[0]);
}

/** The throttle spares workers. On one core, the worker competes with everything else. */
function pinnedToOneCore(/** @type {string} */ program) {
  if (!existsSync("/bin/sh") || spawnSync("taskset", ["-c", "0", "true"]).status !== 0)
    return undefined;
  const script = join(OUT, "one-core.sh");
  writeFileSync(script, `#!/bin/sh\nexec taskset -c 0 "${program}" "$@"\n`, { mode: 0o755 });
  return script;
}
