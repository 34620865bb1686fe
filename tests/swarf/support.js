import { engine, ticksOf } from "../support/play.js";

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

export function where(ticks, wanted) {
  const found = [];
  for (const tick of ticks) if (wanted(tick)) found.push(tick);
  if (found.length === 0) throw new Error("the case under test never came up");
  return found;
}

export const withEvent = (ticks, type) => where(ticks, (tick) => tick.event(type));

export const idle = () => ({});

export const cellsOf = ({ girders }) =>
  girders
    .flatMap(({ rows }) => rows)
    .join("")
    .replaceAll(" ", "").length;
