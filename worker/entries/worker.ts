// "phosphor-arcade/worker", in a browser.

import { browserSpawn } from "../client/spawn/thread.ts";
import type { ConnectOptions, RemoteEngine } from "../client/types.ts";
import { connectToEverything } from "./connect.ts";
// Only an inline classic script starts from another origin, from file:// and under every bundler.
import InlineWorker from "./threads/inline.ts?worker&inline";

export type * from "../client/types.ts";
export * from "../kernels/records.ts";
export type * from "../kernels/types.ts";
export * from "./common.ts";

/** Starts a worker with the core in it. */
export function connect(options: ConnectOptions = {}): Promise<RemoteEngine> {
  const spawn = browserSpawn(() => new InlineWorker());
  return connectToEverything(spawn, options);
}
