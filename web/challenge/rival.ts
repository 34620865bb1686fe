import { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";
import type { Setup } from "../../common/games/types.ts";
import type { RemoteGames } from "../../worker/client/types.ts";
import type { Recording } from "../play/recording.ts";
import type { GameConfig } from "../storage/config.ts";
import { writeDare } from "./code.ts";

/** The score is noted twice a second, or in a long game this many times in all. */
const MOST_NOTES = 1200;

/** Plays a replay through, and returns a challenge in which its score runs beside the player's. */
export async function rivalIn({ setup, inputs }: Recording, engine: RemoteGames): Promise<string> {
  const ticks = Math.max(TICKS_PER_SECOND / 2, Math.ceil(inputs.length / MOST_NOTES));
  const game = await engine.start({ ...setup, record: false } as Setup);
  const gains: number[] = [];
  let score = 0;
  try {
    for (let at = 0; at < inputs.length; at += ticks) {
      const { status } = await game.advance(inputs.slice(at, at + ticks));
      gains.push(status.score - score);
      score = status.score;
    }
  } finally {
    await game.close();
  }
  return writeDare({ config: setup as GameConfig, score, name: "", run: { ticks, gains } });
}
