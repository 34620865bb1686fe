import { engine, ticksOf } from "../../support/play.js";

export const fresh = (seed = 1) => engine.start({ game: "swarf", seed });

export function started(seed = 1) {
  const game = fresh(seed);
  game.step({ fire: true });
  return game;
}

/** Every tick of the pilot's games on these seeds. */
export function* piloted(seeds, ticks) {
  for (const seed of seeds) yield* ticksOf(fresh(seed), ticks);
}

export function* played(seeds, ticks, player) {
  for (const seed of seeds) yield* ticksOf(started(seed), ticks, player);
}

export { where, withEvent } from "../../support/play.js";

export const idle = () => ({});

export const cellsOf = ({ girders }) =>
  girders
    .flatMap(({ rows }) => rows)
    .join("")
    .replaceAll(" ", "").length;
