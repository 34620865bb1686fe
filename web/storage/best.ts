import type { GameName } from "../../worker/common.ts";
import { type Kept, read, write } from "./store.ts";

function bestOf(game: GameName): Kept<{ score: number }> {
  return {
    name: `best:${game}`,
    version: 1,
    parse: ({ score }) =>
      typeof score === "number" && Number.isInteger(score) && score >= 0 ? { score } : undefined,
  };
}

export function readBest(game: GameName): number {
  return read(bestOf(game))?.score ?? 0;
}

/** Keeps a score unless a better one is there, from any tab. Returns false if it could not. */
export function offerBest(game: GameName, score: number): boolean {
  return score === 0 || score < readBest(game) || write(bestOf(game), { score });
}
