// What all the stores of one page share, and how it hears of other tabs.

import { BELL, Database } from "./database.ts";
import type { Found } from "./item.ts";
import { Local } from "./local.ts";

export type StoreEvent =
  /** Here or in another tab. */
  | { type: "changed" }
  /** The page is back from the browser's back/forward cache, and has read everything again. */
  | { type: "returned" }
  /** The device would not take a write. */
  | { type: "refused" };

/** All that is kept under one prefix. */
export class Area {
  readonly local: Local;
  readonly database: Database;
  /** The last verdict on each item, good for as long as its text stays the same. */
  readonly verdicts = new Map<string, { text: string; schema: object; found: Found<object> }>();
  /** What this page last wrote to localStorage, which need not be judged before it is replaced. */
  readonly written = new Map<string, string>();
  /** The games in progress that are open on this page, and the seats of its elements. */
  readonly claims = new Set<string>();
  opening: Promise<void> | undefined;

  constructor(prefix: string | false, onWritten: (stored: boolean) => void) {
    this.local = new Local(prefix);
    this.database = new Database(prefix, this.local, onWritten);
  }
}

export class Page {
  readonly watchers = new Set<(news: StoreEvent) => void>();
  /** The names of what was set aside as damaged, until somebody tells the player. */
  readonly damaged: string[] = [];
  readonly #areas = new Map<string | false, Area>();
  #hasAskedToPersist = false;

  constructor(window: Partial<Pick<Window, "addEventListener">>) {
    window.addEventListener?.("storage", (event) => void this.#hear(event).catch(() => {}));
    window.addEventListener?.("pageshow", ({ persisted }) => persisted && void this.#catchUp());
  }

  area(prefix: string | false): Area {
    const area = this.#areas.get(prefix) ?? new Area(prefix, (stored) => this.#written(stored));
    this.#areas.set(prefix, area);
    return area;
  }

  #written(stored: boolean): void {
    this.#tell({ type: stored ? "changed" : "refused" });
    if (!stored || this.#hasAskedToPersist) return;
    this.#hasAskedToPersist = true;
    // Without it, a browser that is short of room may clear the site's data.
    globalThis.navigator?.storage?.persist?.().catch(() => {});
  }

  async #hear({ key, newValue }: StorageEvent): Promise<void> {
    if (!key?.endsWith(BELL) || !newValue) return;
    const area = this.#areas.get(key.slice(0, -BELL.length));
    if (!area?.opening) return;
    await area.database.reload(JSON.parse(newValue));
    this.#tell({ type: "changed" });
  }

  async #catchUp(): Promise<void> {
    for (const area of this.#areas.values()) if (area.opening) await area.database.load();
    this.#tell({ type: "returned" });
  }

  #tell(news: StoreEvent): void {
    for (const watcher of this.watchers) watcher(news);
  }
}
