import { spawn } from "#spawn";
import { connectTo, type RemoteEngine } from "./client/remote.ts";
import type { EngineOptions } from "./wasm/choose.ts";

export type { RemoteEngine, RemoteGame } from "./client/remote.ts";
export * from "./common.ts";

/** Starts a worker with the core in it. */
export function connect(options: EngineOptions = {}): Promise<RemoteEngine> {
  return connectTo(spawn, options);
}
