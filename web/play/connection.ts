// All the games on a page share one worker, which stops when the last of them lets go.

import type { RemoteGames } from "../../worker/client/types.ts";
import type { Scope } from "../kit/scope.ts";

export type CreateWorker = () => Worker;

export type Connect = (options: { createWorker?: CreateWorker }) => Promise<RemoteGames>;

interface Connection {
  engine: Promise<RemoteGames>;
  users: number;
}

/** One for each way of making a worker. */
const connections = new Map<CreateWorker | Connect, Connection>();

/** The engine is kept running until `scope` closes. */
export function borrowEngine(
  scope: Scope,
  connect: Connect,
  createWorker?: CreateWorker,
): Promise<RemoteGames> {
  const key = createWorker ?? connect;
  const connection = connections.get(key) ?? {
    engine: connect({ createWorker }),
    users: 0,
  };
  connections.set(key, connection);
  connection.users++;
  scope.onClose(() => {
    if (--connection.users > 0) return;
    if (connections.get(key) === connection) connections.delete(key);
    connection.engine.then((engine) => engine.close()).catch(() => {});
  });
  return connection.engine;
}

/** After a failure, whoever asks next gets a new worker. */
export function distrustEngine(): void {
  connections.clear();
}
