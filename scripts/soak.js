// `npm run soak [-- --ticks N] [--seed N]`: plays seeded episodes until the ticks are done.

import { parseArgs } from "node:util";
import { install } from "./install.js";
import { buildAll } from "./steps.js";

const REPORT_TICKS = 5_000_000;

const { values } = parseArgs({
  options: {
    ticks: { type: "string", default: "100000000" },
    seed: { type: "string", default: "1" },
  },
});
const [wanted, first] = [values.ticks, values.seed].map(Number);
if (![wanted, first].every((value) => Number.isInteger(value) && value >= 0)) {
  console.error("--ticks and --seed must be whole numbers");
  process.exit(1);
}

install();
await buildAll();
/** @param {string} path */
const load = (path) => import(new URL(path, import.meta.url).href);
const [{ loadEngine }, { episode }] = await Promise.all(
  ["../dist/engine.js", "../tests/soak/simulate.js"].map(load),
);
const engines = [await loadEngine({ simd: true }), await loadEngine({ simd: false })];

let ticks = 0;
let seed = first;
for (let reported = 0; ticks < wanted; seed++) {
  try {
    ticks += episode(engines, seed);
  } catch (error) {
    console.error(`${error}\nRepeat it with: npm run soak -- --seed ${seed} --ticks 1`);
    process.exit(1);
  }
  if (ticks < reported + REPORT_TICKS) continue;
  reported += REPORT_TICKS;
  console.log(`${reported / 1e6} million ticks`);
}
console.log(`Passed ${ticks} ticks in ${seed - first} episodes.`);
