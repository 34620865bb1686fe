// Finds Shotblast's storms, and times its core in this browser.

import { ROUNDS, ShotblastGauge } from "../../../../assembly/games/shotblast/contract.ts";
import { mount } from "../../../../web/element/index.ts";
import { type Frame, loadEngine } from "../../../../worker/entries/engine.ts";
import { connect } from "../../../../worker/entries/worker.ts";

const STORM = 10_000;
const STRIDE_TICKS = 10;
const MOST_SEEDS = 20;

/** The first `ticks` of the pilot's play, within one life, in which 10,000 are live on average. */
export async function findStorm(ticks: number): Promise<object> {
  const engine = await loadEngine();
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const game = engine.start({ game: "shotblast", seed });
    let counts: number[] = [];
    for (let status = game.status(); status.phase !== "over"; status = game.status()) {
      counts = status.phase === "playing" ? [...counts, game.inspect().shot] : [];
      if (counts.length > ticks / STRIDE_TICKS + 1) counts.shift();
      const mean = counts.reduce((sum, count) => sum + count, 0) / counts.length;
      const least = Math.min(...counts);
      if (counts.length > ticks / STRIDE_TICKS && mean >= STORM && least >= 0.75 * STORM) {
        return { seed, from: status.tick - ticks, ticks, mean };
      }
      game.autoplay(STRIDE_TICKS);
    }
    game.close();
  }
  throw new Error("no storm lasts so long: give fewer --seconds");
}

/** Milliseconds for a tick and its frame, as the worker makes them, and the balls in each. */
export async function timeTicks(seed: number, from: number, ticks: number): Promise<object> {
  const game = (await loadEngine()).start({ game: "shotblast", seed });
  game.autoplay(from);
  let frame: Frame | undefined;
  let balls = 0;
  const start = performance.now();
  for (let left = ticks; left > 0; left--) {
    frame = game.watch(1, { recycle: frame }).frame;
    balls += frame.gauges[ShotblastGauge.shot];
  }
  return { ms: (performance.now() - start) / ticks, balls: balls / ticks };
}

/**
 * Has the pilot play the first run that it finishes, and times `verify` in a fresh worker. Leaves
 * that run on the device, a second before its last round is won.
 */
export async function timeWholeRun(): Promise<object> {
  const engine = await loadEngine();
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const game = engine.start({ game: "shotblast", seed });
    let late = game.replay();
    for (let status = game.status(); status.phase !== "over"; status = game.status()) {
      if (status.level === ROUNDS && status.phase === "playing") late = game.replay();
      game.autoplay(60);
    }
    const { quota, stripped } = game.inspect().workpiece;
    if (stripped < quota) continue;
    const [remote, replay] = [await connect(), game.replay()];
    const start = performance.now();
    const { tick } = await remote.verify(replay);
    const ms = performance.now() - start;
    const arcade = mount(document.body, { game: "shotblast", seed });
    await arcade.ready;
    await arcade.watch(late);
    return { seed, ms, ticks: tick };
  }
  throw new Error("the pilot finished no run");
}
