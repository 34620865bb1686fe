// "phosphor-arcade/game", in a browser.

import { serveCartridges, webWorkerScope } from "../cartridge/services.ts";
import type { AnyCartridge } from "../cartridge/types.ts";
import { worldCore } from "../core/world.ts";

export * from "../cartridge/toolkit.ts";

/** Call this in a worker's file. The page gives that worker to `mount` or `connect`. */
export function serveGames(games: readonly AnyCartridge[]): void {
  serveCartridges(games, worldCore, webWorkerScope());
}
