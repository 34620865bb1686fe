// The site's `connect`. Each game has a worker and a core of its own. They are fetched by the first
// call that names the game, so no game pays for another.

import { checkChoice } from "../../common/base/checks.ts";
import { ArcadeError } from "../../common/base/errors.ts";
import { fetchBytes } from "../../common/base/fetch.ts";
import { lazily } from "../../common/base/lazily.ts";
import type { GameDefinition } from "../../common/engine/definition.ts";
import { GAME_NAMES } from "../../common/games/list.ts";
import { type Backend, connectTo } from "../client/connect.ts";
import { remoteGames } from "../client/remote.ts";
import { browserSpawn } from "../client/spawn/thread.ts";
import type { ConnectOptions, RemoteGames } from "../client/types.ts";
import { buildName, wantsSimd } from "../core/choose.ts";

const WORKERS = import.meta.glob<new () => Worker>("./threads/games/*.ts", {
  query: "?worker",
  import: "default",
  eager: true,
});
const CORES = import.meta.glob<string>("../../build/cores/games/*/*.wasm", {
  query: "?url",
  import: "default",
  eager: true,
});
const DEFINITIONS = import.meta.glob<GameDefinition>("../../common/games/*/definition.ts", {
  import: "definition",
});

export async function connect(options: ConnectOptions = {}): Promise<RemoteGames> {
  const simd = wantsSimd(options);
  const engines = new Map<string, Promise<RemoteGames>>();
  let closed = false;

  const start = async (game: string): Promise<RemoteGames> => {
    try {
      return remoteGames((await connectTo(backendOf(game), { ...options, simd })).port, simd);
    } catch (error) {
      // The next call tries again.
      engines.delete(game);
      throw error;
    }
  };
  const engineOf = (game: string): Promise<RemoteGames> => {
    if (closed) throw new ArcadeError("closed", "this engine is closed");
    const engine = engines.get(game) ?? start(checkChoice("bad-setup", "game", game, GAME_NAMES));
    engines.set(game, engine);
    return engine;
  };
  return {
    simd,
    start: async (setup) => (await engineOf(setup.game)).start(setup),
    restore: async (replay) => (await engineOf(await gameOf(replay))).restore(replay),
    verify: async (replay, checks) => (await engineOf(await gameOf(replay))).verify(replay, checks),
    outlines: async (game) => (await engineOf(game)).outlines(game),
    async close() {
      closed = true;
      await Promise.allSettled([...engines.values()].map(async (each) => (await each).close()));
    },
  };
}

function backendOf(game: string): Backend {
  const cores = `../../build/cores/games/${game}`;
  const loadDefinition = DEFINITIONS[`../../common/games/${game}/definition.ts`];
  return {
    core: (simd) => fetchBytes(CORES[`${cores}/${buildName(simd)}.wasm`], "wasm-failed"),
    spawn: browserSpawn(() => takeEarlyWorker(game) ?? new WORKERS[`./threads/games/${game}.ts`]()),
    services: async () => ({ games: [await loadDefinition()] }),
  };
}

async function gameOf(replay: Uint8Array): Promise<string> {
  const { readReplay } = await lazily("replays", () => import("../../common/games/setups.ts"));
  return readReplay(replay).setup.game;
}

/** A game's page starts its worker from the HTML, in scripts/early-fetch.js. */
function takeEarlyWorker(game: string): Worker | undefined {
  const { earlyWorkers = {} } = globalThis as { earlyWorkers?: Record<string, Worker> };
  const worker = earlyWorkers[game];
  delete earlyWorkers[game];
  return worker;
}
