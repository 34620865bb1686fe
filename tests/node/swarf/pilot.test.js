import { expect, test } from "vitest";
import { seeds } from "../../support/play.js";
import { fresh } from "./support.js";

test("the pilot clears wave 1 on 95 of 100 seeds, and reaches wave 4 on half", () => {
  const levels = seeds(100).map((seed) => {
    const game = fresh(seed);
    while (game.status().phase !== "over" && game.status().level < 4) game.autoplay(100);
    return game.status().level;
  });
  expect(levels.filter((level) => level >= 2).length).toBeGreaterThanOrEqual(95);
  expect(levels.filter((level) => level >= 4).length).toBeGreaterThanOrEqual(50);
});

test("the pilot's looking ahead leaves no trace in events or in other games", () => {
  const [alone, crowded, other] = [fresh(5), fresh(5), fresh(6)];
  const { events } = alone.watch(900);
  const interleaved = seeds(900).flatMap(() => {
    other.autoplay(1);
    return crowded.watch(1).events;
  });
  expect(interleaved).toEqual(events);
  expect(crowded.hash()).toBe(alone.hash());
});
