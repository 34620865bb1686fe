// The script tag. These exports are on the global `PhosphorArcade`, in a page or in a worker.

import { serveCartridges, webWorkerScope } from "../../worker/cartridge/services.ts";
import type { AnyCartridge } from "../../worker/cartridge/types.ts";
import { wholeCore } from "../../worker/core/whole.ts";

export * from "../../worker/cartridge/toolkit.ts";
export * from "../../worker/entries/worker.ts";
export * from "./index.ts";

/** That of "phosphor-arcade/game" would bring a second core. */
export function serveGames(games: readonly AnyCartridge[]): void {
  serveCartridges(games, wholeCore, webWorkerScope());
}
