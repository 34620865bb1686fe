import type { Endpoint } from "comlink";
import { ArcadeError } from "../../common/base/errors.ts";
import { checkCartridges } from "../../common/cartridge/check.ts";
import { serve } from "../client/serve.ts";
import { heartbeat } from "../client/watchdog.ts";
import type { CoreSource } from "../core/choose.ts";
import type { Playable } from "../engine/simulation.ts";
import { cartridgeGame } from "./simulation.ts";
import type { AnyCartridge } from "./types.ts";

/** Checks cartridges, and makes them ready for an engine. */
export function playablesOf(games: readonly AnyCartridge[], onTick?: () => void): Playable[] {
  checkCartridges(games, "games");
  return games.map((cartridge) => cartridgeGame(cartridge, onTick));
}

/** Makes this worker play cartridges for whoever is at the other end of `endpoint`. */
export function serveCartridges(
  games: readonly AnyCartridge[],
  core: CoreSource,
  endpoint: Endpoint | undefined,
): void {
  if (!endpoint) {
    throw new ArcadeError("bad-option", "serveGames belongs in a worker's file, and this is none");
  }
  serve({ games: [], cartridges: playablesOf(games, heartbeat(endpoint)), core }, endpoint);
}

/** The line to the page, in a Web Worker. */
export function webWorkerScope(): Endpoint | undefined {
  return "WorkerGlobalScope" in globalThis ? (globalThis as unknown as Endpoint) : undefined;
}
