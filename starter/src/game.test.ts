import { loadEngine } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import cartridge from "./game.ts";

const engine = await loadEngine({ games: [cartridge] });

test("the pilot scores, and its replay is true", () => {
  const game = engine.start({ game: cartridge.name, seed: 1 });
  game.autoplay(1200);
  expect(game.status().score).toBeGreaterThan(0);
  expect(engine.verify(game.replay()).hash).toBe(game.hash());
});

test("a player who hides in a corner loses every life", () => {
  const game = engine.start({ game: cartridge.name, seed: 1 });
  while (game.status().phase !== "over" && game.status().tick < 36_000) {
    game.step({ x: 0, fire: true });
    game.step({ x: 0 }, 59);
  }
  expect(game.status()).toMatchObject({ phase: "over", lives: 0 });
});
