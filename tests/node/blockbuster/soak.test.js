import { gather, stagesOf } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { hasOriginals, originalFiles } from "../../support/originals.js";
import { seeds } from "../../support/play.js";
import { randomStage } from "../soak/levels.js";
import { randomOf } from "../soak/simulate.js";
import { soakBlockbuster } from "./invariants.js";
import { OURS, stage, start } from "./support.js";

function soak(stages, ticks) {
  const seen = { level: 0, upright: 0, contacts: 0 };
  const save = start(stage()).save();
  stages.forEach((one, index) => {
    // Speeders and halts take the ball the rest of the way, to 12 and to 2.
    const launchSpeed = 5 + (index % 4);
    soakBlockbuster(
      start(one, { seed: index, save: { ...save, balls: 99, launchSpeed } }),
      ticks,
      seen,
    );
  });
  return seen;
}

test("over our stages no rule of motion breaks, and both kinds of tunnelling occur", () => {
  const seen = soak(OURS, 4000);
  expect(Math.min(seen.level, seen.upright)).toBeGreaterThan(0);
});

test("over random stages no rule of motion breaks, and no ball is stuck", () => {
  expect(soak(seeds(20).map(randomOf).map(randomStage), 4000).contacts).toBeGreaterThan(4000);
});

test.skipIf(!hasOriginals)("over the original's stages no rule of motion breaks", () => {
  expect(soak(stagesOf(gather(originalFiles()).found), 4000).contacts).toBeGreaterThan(1000);
});
