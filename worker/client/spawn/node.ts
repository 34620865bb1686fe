import { Worker } from "node:worker_threads";
import { messageOf } from "../../../common/base/errors.ts";
import { endpointOf } from "./node-endpoint.ts";
import type { Spawn } from "./thread.ts";

export function nodeSpawn(script: URL): Spawn {
  // The host's own flags, such as --input-type, may not suit a worker.
  return adoptNodeWorker(() => new Worker(script, { execArgv: [] }));
}

export function adoptNodeWorker(createWorker: () => unknown): Spawn {
  return (onDeath) => {
    const worker = createWorker() as Worker;
    worker.on("error", (error) => onDeath(messageOf(error)));
    worker.on("exit", (status) => onDeath(`it exited with status ${status}`));
    return {
      endpoint: endpointOf(worker),
      stop: () => void worker.terminate(),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  };
}
