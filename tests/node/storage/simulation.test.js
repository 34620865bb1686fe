// `npm run soak:storage` runs many more histories. SEED=N runs one again.

import { expect, test } from "vitest";
import { simulate } from "./simulate.js";

const { SEED, MODE } = process.env;
const COUNT = SEED ? 1 : MODE === "soak" ? 500 : 6;
const STEPS = 50;

test(`in ${COUNT} random histories, nothing is lost, and nothing is switched`, {
  timeout: 0,
}, async () => {
  const seen = new Set();
  for (let at = 1; at <= COUNT; at++) {
    for (const kind of await simulate(Number(SEED ?? at), STEPS)) seen.add(kind);
  }
  // The histories must have had something of each kind to lose.
  if (!SEED) expect([...seen].sort().join()).toBe("game,replay,run,save,score,set,stroke");
});
