// "phosphor-arcade/worker", in Node.

import { adoptNodeWorker, nodeSpawn } from "../client/spawn/node.ts";
import type { ConnectOptions, RemoteEngine } from "../client/types.ts";
import { connectToEverything } from "./connect.ts";

export * from "../kernels/records.ts";
export * from "./common.ts";

/** Where the build puts `threads/thread.node.ts`. */
const THREAD = "./thread.js";

/** Starts a worker thread with the core in it. */
export function connect(options: ConnectOptions = {}): Promise<RemoteEngine> {
  return connectToEverything(
    { spawn: nodeSpawn(new URL(THREAD, import.meta.url)), adopt: adoptNodeWorker },
    options,
  );
}
