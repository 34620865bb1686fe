import { connectTo, type RemoteEngine } from "./client/remote.ts";
import { spawn } from "./spawn/node.ts";
import type { EngineOptions } from "./wasm/choose.ts";

export * from "./common.ts";

/** Starts a worker thread with the core in it. */
export function connect(options: EngineOptions = {}): Promise<RemoteEngine> {
  return connectTo(spawn, options);
}
