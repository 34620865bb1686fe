import { engine } from "../../support/play.js";

export const start = (fields) => engine.start({ game: "shotblast", seed: 1, ...fields });

/** A picture of one colour, as large as may be. */
export const slab = (colour) => ({ colours: [colour], rows: Array(168).fill("A".repeat(208)) });

/** Lets the pilot win round 1, and stops as the offers come. */
export function untilOffers(game) {
  while (game.inspect().offers.length === 0) game.autoplay(10);
  return game;
}

/** A new game in a later round, with these upgrades, by a bookmark that no run made. */
export function withUpgrades(numbers, fields) {
  const grades = numbers.reduce((sum, upgrade) => sum + 4 ** upgrade, 0);
  // In the order of `Carried`.
  const words = new Int32Array([1, 0, 0, 3, numbers.length + 1, 0, grades, 0]);
  new Float32Array(words.buffer)[7] = 240;
  const game = start({ record: false, ...fields });
  const bookmark = { tick: 1, state: [...new Uint8Array(words.buffer)], checkpoints: [] };
  if (!game.skipTo(bookmark, [{}])) throw new Error("the bookmark was refused");
  return game;
}
