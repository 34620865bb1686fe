// `npm run bench:frames [-- SUITE… --scene NAME --release FOLDER --seconds N --turns N]`

import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { provideChromium } from "./chromium.js";
import { buildCores } from "./cores.js";
import { install, installIn, ROOT } from "./install.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scene: { type: "string", multiple: true },
    release: { type: "string" },
    seconds: { type: "string", default: "6" },
    turns: { type: "string", default: "3" },
  },
});

install();
const { SUITES, USUAL_SUITES } = await import("../bench/tools/frames/suites.js");
const [seconds, turns] = [Number(values.seconds), Number(values.turns)];
const release = values.release && resolve(values.release);
if (!(seconds > 0 && turns >= 1)) refuse("--seconds must be above 0, and --turns at least 1.");
if (release && !existsSync(join(release, "dist"))) refuse(`${release} is not a built clone.`);
checkNames("suites", positionals, SUITES);

installIn("bench/tools/frames");
const program = await provideChromium();
await buildCores(["whole", "world", "light"]);
const { preview } = await import("vite");
const { ask } = await import("../bench/tools/frames/bench.js");
const { launch } = await import("../bench/tools/frames/browsers.js");
const { buildPage, OUT } = await import("../bench/tools/frames/pages.js");
const folders = [await buildPage(), release && (await buildPage(release))];
const server = await preview({
  configFile: false,
  build: { outDir: join(ROOT, OUT) },
  preview: { host: "127.0.0.1", port: 0 },
});
const [ours = "", released] = folders.map(
  (name) => name && `${server.resolvedUrls?.local[0]}${name}/`,
);

/** Only one runs at a time, so that an idle one takes nothing from a measurement. */
let running = { kind: "software", browser: await launch("software", program, join(ROOT, OUT)) };
/** @param {import("../bench/tools/frames/browsers.js").Kind} kind */
async function browser(kind) {
  if (kind === running.kind) return running.browser;
  await running.browser.close();
  running = { kind, browser: await launch(kind, program, join(ROOT, OUT)) };
  return running.browser;
}

const known = await ask({ browser }, ours, "describeScenes()");
checkNames("scenes", values.scene ?? [], known);
const scenes = Object.fromEntries(
  (values.scene ?? Object.keys(known)).map((it) => [it, known[it]]),
);
console.log(
  `${cpus()[0]?.model.trim()}, ${cpus().length} cores, Chromium ${running.browser.version()}`,
);
if (!release)
  console.log("To see the last release beside each row, name its folder with --release.");
for (const name of positionals.length > 0 ? positionals : USUAL_SUITES) {
  await SUITES[name]({ browser, ours, release: released, scenes, seconds, turns });
}
await running.browser.close();
process.exit();

/** @param {string} what @param {string[]} names @param {object} choices */
function checkNames(what, names, choices) {
  const all = Object.keys(choices);
  if (names.some((name) => !all.includes(name))) refuse(`The ${what} are ${all.join(", ")}.`);
}

/** @param {string} message @returns {never} */
function refuse(message) {
  console.error(message);
  process.exit(1);
}
