// "phosphor-arcade/world", in Node.

import { nodeSpawn } from "../client/spawn/node.ts";
import type { EngineOptions } from "../core/choose.ts";
import { connectToWorld, type RemoteWorldEngine } from "./world-connect.ts";

export * from "./world-common.ts";

/** Where the build puts `threads/world.node.ts`. */
const THREAD = "./world-thread.js";

/** Starts a worker thread with the world in it. */
export function connect(options: EngineOptions = {}): Promise<RemoteWorldEngine> {
  return connectToWorld(nodeSpawn(new URL(THREAD, import.meta.url)), options);
}
