import { isCount, type Kept, type Store } from "./store.ts";

export interface Best {
  score: number;
  /** Its holder, in a game that keeps one. */
  name?: string;
  /** The game that set it, and so its replay. */
  id?: string;
}

export function bestOf(table: string): Kept<Best> {
  return {
    name: `best:${table}`,
    version: 1,
    parse: (data) =>
      isCount(data.score) && typeof (data.name ?? "") === "string"
        ? { ...data, score: data.score }
        : undefined,
  };
}

export function readBest(store: Store, table: string): Best {
  return store.read(bestOf(table)) ?? { score: 0 };
}

/** Keeps a score unless a better one is there, from any tab. Returns false if it could not. */
export function offerBest(store: Store, table: string, best: Best): boolean {
  return best.score < readBest(store, table).score || store.write(bestOf(table), best);
}
