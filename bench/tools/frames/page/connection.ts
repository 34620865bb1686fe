// Stands in for web/play/connection.ts. Without a worker, a tick is played and drawn in the very
// frame that asks for it, which is as quick as an answer to a key can be.

import peen from "../../../../cartridges/peen/game.ts";
import * as ours from "../../../../web/play/connection.ts";
import type { RemoteGames } from "../../../../worker/client/types.ts";
import {
  type Engine,
  type Game,
  loadEngine,
  type Setup,
} from "../../../../worker/entries/engine.ts";
import type { RemoteGame } from "../../../../worker/entries/worker.ts";
import { carelessInputs } from "./moments.ts";
import { FROM, MOMENT, SCENE, WAY } from "./query.ts";

const IS_CARELESS = MOMENT === "lost" || MOMENT === "over";

/** Passes for a promise, but calls back at once. */
function atOnce<Value>(value: Value): object {
  return {
    // biome-ignore lint/suspicious/noThenProperty: it is meant to be taken for a promise.
    then(take: (value: Value) => void) {
      take(value);
      return { catch() {} };
    },
  };
}

async function directEngine(): Promise<RemoteGames> {
  const engine = (await loadEngine(SCENE === "peen" ? { games: [peen] } : {})) as Engine;
  const direct = (game: Game): object => ({
    advance: (...args: Parameters<Game["advance"]>) => atOnce(game.advance(...args)),
    watch: (...args: Parameters<Game["watch"]>) => atOnce(game.watch(...args)),
    autoplay: (ticks: number) => game.autoplay(ticks),
    bookmark: async () => game.bookmark(),
    replay: () => game.replay(),
    close: () => game.close(),
  });
  const start = (setup: Parameters<typeof engine.start>[0]): object => direct(engine.start(setup));
  return { start, outlines: engine.outlines.bind(engine) } as unknown as RemoteGames;
}

/** Starts a game at tick `from`. The page still takes keys, but another player's moves count. */
function takenOver(engine: RemoteGames, from: number): RemoteGames {
  const start = async (setup: Setup): Promise<object> => {
    const game = await engine.start(setup);
    if (setup.record === false) return game;
    let tick = 0;
    const play = (ticks: number, options?: Parameters<RemoteGame["watch"]>[1]) => {
      tick += ticks;
      if (!IS_CARELESS) return game.watch(ticks, options);
      return game.advance(carelessInputs(tick - ticks, ticks), options);
    };
    await (IS_CARELESS ? play(from) : game.autoplay(from));
    const advance: RemoteGame["advance"] = (inputs, options) => play(inputs.length, options);
    return { ...game, advance };
  };
  return { ...engine, start } as RemoteGames;
}

export const borrowEngine: typeof ours.borrowEngine = async (...args) => {
  const engine = await (WAY === "direct" ? directEngine() : ours.borrowEngine(...args));
  return FROM === undefined ? engine : takenOver(engine, FROM);
};
export const { distrustEngine } = ours;
