// A page can close before IndexedDB has taken its last writes. So a page that goes out of sight
// copies them to localStorage, and the next page to open finishes whatever it finds there.

import * as v from "valibot";
import { type Batch, shortened, sizeOf } from "./batch.ts";
import { freshId } from "./ids.ts";
import { collection, MaybeText, parseItem } from "./item.ts";
import type { Local } from "./local.ts";

/** In characters. localStorage has room for about five million. */
const LARGEST_BATCH = 4_000_000;

const entryOf = collection(
  "journal",
  1,
  v.object({
    changes: v.array(
      v.tuple([v.string(), v.object({ text: MaybeText, seen: v.optional(v.array(v.string())) })]),
    ),
  }),
);

/** The second release's journal had an entry for each item, and an empty text for a deletion. */
const OLD_ENTRY = "pending:";
/** Earlier releases kept these in localStorage. Each is taken for a write that is yet to finish. */
const OLD_ITEM = /^(choice|playing|bench):/;

export class Journal {
  readonly #local: Local;
  /** The entries that this page has written or taken up, with the names of the items in each. */
  readonly #entries = new Map<string, string[]>();

  constructor(local: Local) {
    this.#local = local;
  }

  /** What other pages have left, oldest first. Each entry is given only once. */
  takeUp(): Batch[] {
    const keys = this.#local.names().filter((key) => !this.#entries.has(key));
    return keys.sort().flatMap((key) => {
      const batch = batchIn(key, this.#local.get(key));
      if (batch) this.#entries.set(key, [...batch.keys()]);
      return batch ? [batch] : [];
    });
  }

  /** The batch must hold every unfinished change to its items, as it replaces earlier entries. */
  write(batch: Batch): void {
    if (sizeOf(batch) > LARGEST_BATCH) return;
    const { name: key, version } = entryOf(freshId());
    const changes = [...batch].map(([name, { text, seen }]) => [
      name,
      { text, seen: seen?.map(shortened) },
    ]);
    if (!this.#local.put(key, JSON.stringify({ version, changes }))) return;
    this.#remove((names) => names.every((name) => batch.has(name)));
    this.#entries.set(key, [...batch.keys()]);
  }

  /** Removes the entries that have nothing in common with the batches that are still `waiting`. */
  prune(waiting: readonly Batch[]): void {
    this.#remove((names) => !names.some((name) => waiting.some((batch) => batch.has(name))));
  }

  /** The names of the items in this page's entries that another page has finished. */
  finishedElsewhere(): string[] {
    return [...this.#entries].flatMap(([key, names]) => (this.#local.get(key) ? [] : names));
  }

  #remove(isDone: (names: string[]) => boolean): void {
    for (const [key, names] of this.#entries) {
      if (!isDone(names)) continue;
      this.#local.remove(key);
      this.#entries.delete(key);
    }
  }
}

function batchIn(key: string, text: string | undefined): Batch | undefined {
  if (text === undefined || key.endsWith(":damaged")) return undefined;
  if (OLD_ITEM.test(key)) return new Map([[key, { text, seen: [] }]]);
  if (key.startsWith(OLD_ENTRY)) {
    return new Map([[key.slice(OLD_ENTRY.length), { text: text || undefined }]]);
  }
  const entry = key.startsWith(entryOf("").name) ? parseItem(entryOf(""), text) : undefined;
  return entry?.state === "good" ? new Map(entry.value.changes) : undefined;
}
