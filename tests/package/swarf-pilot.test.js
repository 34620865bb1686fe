// A hundred games, which the checked core would take several times as long over.

import { expect, test } from "vitest";
import { fresh } from "../node/swarf/support.js";
import { seeds } from "../support/play.js";

test("the pilot clears wave 1 on 95 of 100 seeds, and reaches wave 4 on half", () => {
  const levels = seeds(100).map((seed) => {
    const game = fresh(seed);
    while (game.status().phase !== "over" && game.status().level < 4) game.autoplay(100);
    return game.status().level;
  });
  expect(levels.filter((level) => level >= 2).length).toBeGreaterThanOrEqual(95);
  expect(levels.filter((level) => level >= 4).length).toBeGreaterThanOrEqual(50);
});
