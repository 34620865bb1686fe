// `#connect`, on the site. Each game has a worker and a core of its own, which scripts/cores.js
// builds. They are fetched by the first call that names the game, so no game pays for another.

import { checkChoice } from "../../common/base/checks.ts";
import { ArcadeError } from "../../common/base/errors.ts";
import { fetchBytes } from "../../common/base/fetch.ts";
import { lazily } from "../../common/base/lazily.ts";
import { GAME_NAMES } from "../../common/games/list.ts";
import { wantsSimd } from "../core/choose.ts";
import { boot, handshake } from "./handshake.ts";
import { Port } from "./port.ts";
import { type RemoteGames, remoteGames } from "./remote.ts";
import { browserThread } from "./spawn/thread.ts";
import type { ConnectOptions, RemoteEngine } from "./types.ts";

const WORKERS = import.meta.glob<new () => Worker>("../../build/games/*/entry.ts", {
  query: "?worker",
  import: "default",
  eager: true,
});
const CORES = import.meta.glob<string>("../../build/games/*/*.wasm", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

/** The engine that it gives has no kernels, unless it runs without these workers. */
export async function connect(options: ConnectOptions): Promise<RemoteEngine> {
  const simd = wantsSimd(options);
  if (typeof Worker !== "function" || options.worker === false) {
    const { connectTo } = await lazily("the engine", () => import("./connect.ts"));
    return connectTo(undefined, options);
  }
  return engineByGame(simd) as RemoteEngine;
}

function engineByGame(simd: boolean): RemoteGames {
  const started = new Map<string, { port: Port; engine: Promise<RemoteGames> }>();
  let closed = false;

  const engineOf = (game: string): Promise<RemoteGames> => {
    if (closed) throw new ArcadeError("closed", "this engine is closed");
    const name = checkChoice("bad-setup", "game", game, GAME_NAMES);
    const running = started.get(name) ?? startWorker(name, simd);
    started.set(name, running);
    // After a failure to load, the next call tries again.
    running.engine.catch(() => started.delete(name));
    return running.engine;
  };
  return {
    simd,
    start: async (setup) => (await engineOf(setup.game)).start(setup),
    restore: async (replay) => (await engineOf(await gameOf(replay))).restore(replay),
    verify: async (replay) => (await engineOf(await gameOf(replay))).verify(replay),
    outlines: async (game) => (await engineOf(game)).outlines(game),
    async close() {
      closed = true;
      for (const { port } of started.values()) port.close();
    },
  };
}

async function gameOf(replay: Uint8Array): Promise<string> {
  const { readReplay } = await lazily("replays", () => import("../../common/games/setups.ts"));
  return readReplay(replay).setup.game;
}

function startWorker(game: string, simd: boolean): { port: Port; engine: Promise<RemoteGames> } {
  const folder = `../../build/games/${game}`;
  const spawn = (): Worker => takeEarlyWorker(game) ?? new WORKERS[`${folder}/entry.ts`]();
  const port = new Port((onDeath) => browserThread(spawn(), onDeath));
  const url = CORES[`${folder}/core.${simd ? "simd" : "baseline"}.wasm`];
  const ready = handshake(port, async (host) =>
    boot(host, { bytes: await fetchBytes(url, "wasm-failed"), simd }),
  );
  return { port, engine: ready.then(() => remoteGames(port, simd)) };
}

/** A game's page starts its worker from the HTML, in scripts/early-fetch.js. */
function takeEarlyWorker(game: string): Worker | undefined {
  const { earlyWorkers = {} } = globalThis as { earlyWorkers?: Record<string, Worker> };
  const worker = earlyWorkers[game];
  delete earlyWorkers[game];
  return worker;
}
