import { loadEngine } from "phosphor-arcade/engine";
import { onTestFinished } from "vitest";

/**
 * Starts a cartridge, and gives its state and its `play` as its own rules see them. `arrange` runs
 * after its `start`, to set a scene.
 */
export async function playing(cartridge, { seed = 1, arrange } = {}) {
  const seen = {};
  const start = (play) => {
    Object.assign(seen, { play, world: play.world, state: cartridge.start(play) });
    arrange?.(seen.state, play);
    return seen.state;
  };
  const engine = await loadEngine({ games: [{ ...cartridge, start }] });
  onTestFinished(() => engine.close());
  const game = engine.start({ game: cartridge.name, seed });

  /** Plays until `isDone`, by the pilot unless it is given an input. Returns the ticks that it took. */
  function until(isDone, input) {
    for (let ticks = 0; ticks < 20_000; ticks++) {
      if (isDone()) return ticks;
      if (input) game.step(input);
      else game.autoplay(1);
    }
    throw new Error(`this never came true: ${isDone}`);
  }
  return { ...seen, game, until };
}
