import type { Endpoint } from "comlink";

/** A worker of either kind, as the client needs it. */
export interface Thread {
  endpoint: Endpoint;
  stop(): void;
  /** Whether calls are waiting. In Node an idle thread must not keep the process alive. */
  setBusy?(busy: boolean): void;
}

/** Starts a thread. `onDeath` gets the cause if it fails to load or stops by itself. */
export type Spawn = (onDeath: (cause: string) => void) => Thread;

export function browserThread(worker: Worker, onDeath: (cause: string) => void): Thread {
  worker.onerror = (event) => {
    event.preventDefault();
    onDeath(event.message || "its script did not load");
  };
  worker.onmessageerror = () => onDeath("a message from it could not be read");
  // No event tells of `terminate`, and a page that made the worker may well call it.
  const stop = worker.terminate.bind(worker);
  worker.terminate = () => onDeath("it was terminated");
  return { endpoint: worker, stop };
}

/** Gives `undefined` on a platform without Web Workers. */
export function browserSpawn(createWorker: () => Worker): Spawn | undefined {
  if (typeof Worker !== "function") return undefined;
  return (onDeath) => browserThread(createWorker(), onDeath);
}
