import { connectTo } from "./client/connect.ts";
import type { ConnectOptions, RemoteEngine } from "./client/types.ts";
import { spawn } from "./spawn/node.ts";

export * from "./common.ts";
export * from "./kernels/records.ts";

/** Starts a worker thread with the core in it. */
export function connect(options: ConnectOptions = {}): Promise<RemoteEngine> {
  return connectTo(spawn, options);
}
