// "phosphor-arcade/game", in Node.

import { parentPort } from "node:worker_threads";
import { serveCartridges } from "../cartridge/services.ts";
import type { AnyCartridge } from "../cartridge/types.ts";
import { endpointOf } from "../client/spawn/node-endpoint.ts";
import { worldCore } from "../core/world.ts";

export * from "../cartridge/toolkit.ts";

export function serveGames(games: readonly AnyCartridge[]): void {
  serveCartridges(games, worldCore, parentPort ? endpointOf(parentPort) : undefined);
}
