// The way into IndexedDB. On an iPhone it may fail at first, or never answer.

import { type IDBPDatabase, openDB } from "idb";
import { TABLES } from "./batch.ts";

/** Play waits no longer than this for the database to open, and then starts without it. */
const OPEN_PATIENCE_MS = 1500;

/** Rejects if `work` has not ended in time. The work itself goes on. */
export function within<Result>(ms: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("IndexedDB does not answer")), ms);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class Connection {
  readonly #name: string;
  readonly #onLost: () => void;
  #database: IDBPDatabase | undefined;

  /** `onLost` is called when the browser ends the connection, as it does to clear a site's data. */
  constructor(name: string, onLost: () => void) {
    this.#name = name;
    this.#onLost = onLost;
  }

  /** An answer that comes too late for this call serves the next. */
  async open(): Promise<IDBPDatabase> {
    const attempt = (): Promise<IDBPDatabase> => this.#attempt();
    return this.#database ?? within(OPEN_PATIENCE_MS, attempt().catch(attempt));
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }

  async #attempt(): Promise<IDBPDatabase> {
    const lose = (): void => {
      this.close();
      this.#onLost();
    };
    const database = await openDB(this.#name, 1, {
      upgrade(empty) {
        for (const table of TABLES) empty.createObjectStore(table);
      },
      blocking: lose,
      terminated: lose,
    });
    if (this.#database) database.close();
    this.#database ??= database;
    return this.#database;
  }
}
