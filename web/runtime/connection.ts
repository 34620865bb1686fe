// All the games on a page share one worker, which stops when the last of them lets go.

import { connect, type RemoteEngine } from "../../worker/index.ts";
import type { Scope } from "./scope.ts";

interface Connection {
  engine: Promise<RemoteEngine>;
  users: number;
}

let current: Connection | undefined;

/** The engine is kept running until `scope` closes. */
export function borrowEngine(scope: Scope): Promise<RemoteEngine> {
  current ??= { engine: connect(), users: 0 };
  const connection = current;
  connection.users++;
  scope.onClose(() => {
    if (--connection.users > 0) return;
    if (current === connection) current = undefined;
    connection.engine.then((engine) => engine.close()).catch(() => {});
  });
  return connection.engine;
}

/** After a failure, whoever asks next gets a new worker. */
export function distrustEngine(): void {
  current = undefined;
}
