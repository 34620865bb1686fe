// What all the stores of one page share.

import { Database, type StorageWindow, type StoreEvent } from "./database.ts";
import type { Parsed } from "./item.ts";
import { Local } from "./local.ts";
import { MemoryDatabase } from "./memory-database.ts";

/** The one item that is in localStorage, because a page needs it before it shows anything. */
export const SETTINGS_NAME = "settings";

/** All that is stored under one prefix. */
export interface Namespace {
  local: Local;
  database: MemoryDatabase;
  /** What each item came to when it was last parsed, good for as long as its text is the same. */
  parsed: Map<string, { text: string; schema: object; result: Parsed<object> }>;
  /** The games in progress that are open on this page, and the autosave slots of its elements. */
  claims: Set<string>;
}

export class PageStorage {
  readonly watchers = new Set<(event: StoreEvent) => void>();
  /** The names of what was set aside as damaged, until somebody tells the player. */
  readonly damaged: string[] = [];
  readonly #window: StorageWindow;
  readonly #namespaces = new Map<string | false, Namespace>();

  constructor(window: StorageWindow) {
    this.#window = window;
    window.addEventListener?.("storage", ({ key }) => {
      // There is no key when another tab has cleared everything.
      if (!key || key.endsWith(SETTINGS_NAME))
        this.#emit({ type: "changed", names: [SETTINGS_NAME] });
    });
    const tellDatabases = (type: string, act: (database: Database) => void): void =>
      window.addEventListener?.(type, () => {
        for (const { database } of this.#namespaces.values()) {
          if (database instanceof Database) act(database);
        }
      });
    tellDatabases("visibilitychange", (database) => database.followVisibility());
    tellDatabases("pagehide", (database) => database.leave());
    tellDatabases("pageshow", (database) => database.comeBack());
  }

  /** With `false`, nothing reaches the device. */
  namespace(prefix: string | false): Namespace {
    const namespace = this.#namespaces.get(prefix) ?? this.#create(prefix);
    this.#namespaces.set(prefix, namespace);
    return namespace;
  }

  #create(prefix: string | false): Namespace {
    const local = new Local(prefix);
    const database =
      prefix === false
        ? new MemoryDatabase()
        : new Database(prefix, local, this.#window, (event) => this.#emit(event));
    return { local, database, parsed: new Map(), claims: new Set() };
  }

  #emit(event: StoreEvent): void {
    for (const watcher of [...this.watchers]) watcher(event);
  }
}
