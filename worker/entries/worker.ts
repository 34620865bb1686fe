// "phosphor-arcade/worker", in a browser.

import type { Games } from "../../common/games/list.ts";
import type { AnyCartridge, TypesOfCartridge } from "../cartridge/types.ts";
import { browserSpawn } from "../client/spawn/thread.ts";
import type { ConnectOptions, RemoteEngine } from "../client/types.ts";
import { connectToEverything } from "./connect.ts";
// Only an inline classic script starts from another origin, from file:// and under every bundler.
import InlineWorker from "./threads/inline.ts?worker&inline";

export type * from "../client/types.ts";
export * from "../kernels/records.ts";
export type * from "../kernels/types.ts";
export * from "./common.ts";

/** Starts a worker with the core in it. `Served` types the cartridges of a worker of your own. */
export function connect<Served extends AnyCartridge = never>(
  options: ConnectOptions = {},
): Promise<RemoteEngine<Games | TypesOfCartridge<Served>>> {
  const spawn = browserSpawn(() => new InlineWorker());
  return connectToEverything({ spawn }, options) as Promise<never>;
}
