// What the Shelf page shows: the tiers, the workpieces and the feats.

import { LOCKED_AT_FIRST } from "../../../common/games/shotblast/feats.ts";
import { TIERS } from "../../../common/games/shotblast/setup.ts";
import type { RemoteGames } from "../../../worker/client/types.ts";
import type { Words } from "../../kit/words.ts";
import type { Shelf } from "../../play/shelf.ts";
import type { Store } from "../../storage/store.ts";
import { portraitsOf } from "./portraits.ts";
import { FAMILIES, Progress } from "./progress.ts";
import { signOf } from "./upgrades/earnings.ts";
import { WORDS } from "./upgrades/words.ts";
import { Workpiece } from "./workpiece.ts";

/** For each family, a seed whose first round has one. */
export const SHOWPIECE_SEEDS = [4, 5, 60, 1, 11, 8, 6, 2, 18, 7, 20, 22];

export function shelfOf(store: Store, engine: RemoteGames, gameWords: Words<string>): Shelf {
  const words = gameWords.from(WORDS);
  const progress = Progress.read(store);
  return {
    field: "tier",
    tiersTitle: words("tiers"),
    tiers: TIERS.map((tier) => ({
      value: tier,
      name: gameWords(tier),
      about: words(progress.isOpen(tier) ? `${tier}About` : "tierShut"),
      isWon: progress.hasWon(tier),
    })),
    piecesTitle: words("piecesRestored", { count: progress.restored.length, all: FAMILIES.length }),
    pieces: FAMILIES.map((family, at) => ({
      name: words(family),
      tiers: progress.tiersOf(family),
      picture: () => pictureOf(engine, SHOWPIECE_SEEDS[at], progress.restored.includes(family)),
    })),
    featsTitle: words("feats"),
    feats: LOCKED_AT_FIRST.map((feat) => ({
      shape: signOf(feat),
      name: words(`${feat}Name`),
      feat: words(`${feat}Feat`),
      about: words(`${feat}About`),
      isDone: !progress.locked.includes(feat),
    })),
  };
}

async function pictureOf(
  engine: RemoteGames,
  seed: number,
  isRestored: boolean,
): Promise<HTMLCanvasElement> {
  const game = await engine.start({ game: "shotblast", seed, record: false });
  const { frame } = await game.advance([]).finally(() => game.close());
  const workpiece = new Workpiece();
  workpiece.begin(frame.cells.fill(0), frame.hits, undefined);
  const [rusty, clean] = portraitsOf(workpiece);
  return isRestored ? clean : rusty;
}
