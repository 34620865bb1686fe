// A game's worst moments. The pilot clears a level, which brings a banner, any offers and the next
// level's start. A careless player loses, which brings a wreck, a shake and the game's end.

import { type Input, loadEngine, type Setup } from "../../../../worker/entries/engine.ts";

const LONGEST_TICKS = 60_000;

/** A ball may bounce for ever on a racket that never moves. */
const TICKS_A_SIDE = 6000;

/** It serves, and then keeps to one side. */
export function carelessInputs(from: number, ticks: number): Input[] {
  return Array.from({ length: ticks }, (_, at) => {
    const left = Math.floor((from + at) / TICKS_A_SIDE) % 2 === 0;
    return { left, right: !left, fire: (from + at) % 90 < 2 };
  });
}

/** The tick at which a game first comes to this phase. */
export async function findMoment(
  setup: Setup,
  phase: "cleared" | "lost" | "over",
): Promise<number> {
  const game = (await loadEngine()).start(setup);
  for (let tick = 0; tick < LONGEST_TICKS; tick++) {
    if (game.status().phase === phase) return tick;
    if (phase === "cleared") game.autoplay(1);
    else game.step(carelessInputs(tick, 1)[0]);
  }
  throw new Error(`${setup.game} was never ${phase}`);
}
