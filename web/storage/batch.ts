// Changes that reach IndexedDB together, or not at all.

import type { IDBPDatabase, IDBPTransaction } from "idb";
import { digest } from "./ids.ts";
import { isTape, levelsNamedIn } from "./item.ts";

export interface Change {
  /** Without a text, the item is deleted. */
  text?: string;
  /**
   * The texts that the page has seen under this name, whole or `shortened`. The change destroys no
   * other. Without a list, it replaces whatever is there.
   */
  seen?: string[];
  /** The lists of levels that the text refers to, by name, in case the database has lost them. */
  levels?: Map<string, string>;
}

/** By the name of each item. */
export type Batch = Map<string, Change>;

/** Tapes are many and seldom wanted, so they have a table of their own that no page reads whole. */
export const TABLES = ["items", "tapes"];

const LONGER_THAN_A_DIGEST = 20;

export type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

export function tableFor(name: string): string {
  return isTape(name) ? "tapes" : "items";
}

/** A change that has to wait keeps only a digest of each long text that it has seen. */
export function shortened(text: string): string {
  return text.length > LONGER_THAN_A_DIGEST ? digest(text) : text;
}

/** In characters. */
export function sizeOf(batch: Batch): number {
  return [...batch.values()].reduce((sum, { text = "" }) => sum + text.length, 0);
}

export function beginWriting(database: IDBPDatabase): Transaction {
  return database.transaction(TABLES, "readwrite");
}

/** Does nothing to one that has ended, or is past the point of no return. */
export function abort(transaction: Transaction | undefined): void {
  try {
    transaction?.abort();
  } catch {}
}

/**
 * Joins the batches that touch the same item, so that each of those returned can succeed or fail
 * by itself. A batch that shares nothing is returned as it is.
 */
export function coalesce(batches: readonly Batch[]): Batch[] {
  let apart: Batch[] = [];
  for (const later of batches) {
    const earlier = apart.filter((batch) => [...later.keys()].some((name) => batch.has(name)));
    const joined = earlier.length > 0 ? new Map(earlier.flatMap((batch) => [...batch])) : later;
    for (const [name, change] of joined === later ? [] : later) {
      const { seen: before } = joined.get(name) ?? { seen: [] };
      const seen = before && change.seen && [...before, ...change.seen].map(shortened);
      joined.set(name, { ...change, seen });
    }
    apart = [...apart.filter((batch) => !earlier.includes(batch)), joined];
  }
  return apart;
}

/** Resolves, once the transaction is complete, to what the database now has under each name. */
export async function commit(
  transaction: Transaction,
  batch: Batch,
): Promise<Map<string, string | undefined>> {
  const writing = write(transaction, batch);
  // A request that throws at once has not stopped those before it.
  writing.catch(() => abort(transaction));
  const [texts] = await Promise.all([writing, transaction.done]);
  return texts;
}

async function write(
  transaction: Transaction,
  batch: Batch,
): Promise<Map<string, string | undefined>> {
  const table = (name: string) => transaction.objectStore(tableFor(name));
  const texts = new Map<string, string | undefined>();
  const put = async (name: string, text: string | undefined): Promise<void> => {
    texts.set(name, text);
    await (text === undefined ? table(name).delete(name) : table(name).put(text, name));
  };

  // Another tab has written these since this page looked, or this page could not look.
  const unseen = new Set<string>();
  await inParallel([...batch], async ([name, { text, seen }]) => {
    const stored: string | undefined = seen && (await table(name).get(name));
    if (stored === undefined || stored === text) return;
    if (seen?.includes(stored) || seen?.includes(shortened(stored))) return;
    unseen.add(name);
    texts.set(name, stored);
  });

  const puts = [...batch].filter(([, { text }]) => text !== undefined);
  await inParallel(puts, ([name, { text }]) => unseen.has(name) || put(name, text));
  const needed = new Map(puts.flatMap(([, { levels = [] }]) => [...levels]));
  await inParallel([...needed], async ([name, text]) => {
    if (!(await table(name).getKey(name))) await put(name, text);
  });

  // What is deleted may have been given up for one of the writes that did not happen.
  if (puts.some(([name]) => unseen.has(name))) return texts;
  const gone = [...batch.keys()].filter((name) => !texts.has(name));
  const isLevels = (name: string): boolean => name.startsWith("levels:");
  await inParallel(gone, (name) => isLevels(name) || put(name, undefined));
  if (!gone.some(isLevels)) return texts;
  const inUse = new Set((await transaction.objectStore("items").getAll()).flatMap(levelsNamedIn));
  await inParallel(gone.filter(isLevels), (name) => inUse.has(name) || put(name, undefined));
  return texts;
}

function inParallel<Item>(items: Item[], work: (item: Item) => unknown): Promise<unknown> {
  return Promise.all(items.map(work));
}
