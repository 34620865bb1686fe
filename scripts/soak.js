// `npm run soak [-- games | world] [--ticks N] [--seed N] [--shipped] [--style NAME]`: plays seeded
// episodes until the ticks are done. It uses the checked core, or with `--shipped` the quicker one
// that users get. `--style` keeps the worlds to one of the styles in `episode.js`.

import { parseArgs } from "node:util";
import { buildCores } from "./cores.js";
import { ENTRY_ALIASES } from "./entries.js";
import { FROM_SOURCE } from "./from-source.js";
import { install } from "./install.js";
import { importSource } from "./products.js";

/** A world's every tick is checked against the oracle, so it gets through far fewer. */
const SOAKS = {
  games: { file: "tests/node/soak/simulate.js", name: "episode", ticks: 100_000_000 },
  world: { file: "tests/node/world/episode.js", name: "worldEpisode", ticks: 1_000_000 },
};
const STYLES = ["first", "wild", "calm"];
const REPORTS = 20;

/** @param {string} message */
function fail(message) {
  console.error(message);
  return process.exit(1);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ticks: { type: "string" },
    seed: { type: "string", default: "1" },
    shipped: { type: "boolean" },
    style: { type: "string" },
  },
});
if (![values.ticks ?? "0", values.seed].every((value) => /^\d+$/.test(value))) {
  fail("--ticks and --seed must be whole numbers");
}
if (!positionals.every((kind) => kind in SOAKS)) fail("the soaks are games and world");
if (values.style && !(`${positionals}` === "world" && STYLES.includes(values.style)))
  fail(`--style is for the world's soak alone, and is one of ${STYLES.join(", ")}`);

install();
await buildCores([values.shipped ? "whole" : "checked"]);
const alias = values.shipped ? ENTRY_ALIASES : FROM_SOURCE;
/** @param {string} path */
const load = (path) => importSource(path, { resolve: { alias } });
const { loadEngine } = await load("worker/entries/engine.ts");
const engines = [await loadEngine({ simd: true }), await loadEngine({ simd: false })];

for (const [kind, soak] of Object.entries(SOAKS)) {
  if (positionals.length > 0 && !positionals.includes(kind)) continue;
  const episode = (await load(soak.file))[soak.name];
  const wanted = Number(values.ticks ?? soak.ticks);
  const first = Number(values.seed);
  let ticks = 0;
  let seed = first;
  for (let reported = 0; ticks < wanted; seed++) {
    try {
      ticks += episode(engines, seed, values.style);
    } catch (error) {
      const flags = `${values.shipped ? " --shipped" : ""}${values.style ? ` --style ${values.style}` : ""}`;
      fail(`${error}\nRepeat it with: npm run soak -- ${kind} --seed ${seed} --ticks 1${flags}`);
    }
    if (ticks < reported + wanted / REPORTS) continue;
    reported = ticks;
    console.log(`${kind}: ${ticks} ticks`);
  }
  console.log(`${kind}: passed ${ticks} ticks in ${seed - first} episodes.`);
}
