// "phosphor-arcade/world", in a browser.

import { lazily } from "../../common/base/lazily.ts";
import { browserSpawn } from "../client/spawn/thread.ts";
import type { EngineOptions } from "../core/choose.ts";
import { connectToWorld, type RemoteWorldEngine } from "./world-connect.ts";

export * from "./world-common.ts";

/** Starts a worker with the world in it. */
export async function connect(options: EngineOptions = {}): Promise<RemoteWorldEngine> {
  // Imported here, so that an app that never calls this does not ship the worker's script.
  const { default: InlineWorker } = await lazily(
    "the worker",
    () => import("./threads/world.ts?worker&inline"),
  );
  const spawn = browserSpawn(() => new InlineWorker());
  return connectToWorld(spawn, options);
}
