// `#connect`, in the script tag. That script holds the engine already, for a page with no workers,
// so its worker is the same script run again. A script of the worker's own would add a tenth.

import { expose } from "comlink";
import { DEFINITIONS } from "../../common/games/definitions.ts";
import { connectTo } from "./connect.ts";
import { Host } from "./host.ts";
import { browserThread, type Spawn } from "./spawn/thread.ts";
import type { ConnectOptions, RemoteEngine } from "./types.ts";

/** vite.config.js wraps the whole script in this function, which has this parameter. */
declare function phosphorArcadeScript(isWorker: boolean): unknown;
declare const isWorker: boolean;

if (isWorker) expose(new Host(DEFINITIONS));

let address: string | undefined;

const spawn: Spawn = (onDeath) => {
  const script = [`(${phosphorArcadeScript})(true)`];
  address ??= URL.createObjectURL(new Blob(script, { type: "text/javascript" }));
  return browserThread(new Worker(address), onDeath);
};

export function connect(options: ConnectOptions): Promise<RemoteEngine> {
  return connectTo(typeof Worker === "function" ? spawn : undefined, options);
}
