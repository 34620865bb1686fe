// What a game lets a player earn over many games, as the menu's Shelf page shows it.

import type { RemoteGames } from "../../worker/client/types.ts";
import type { Words } from "../kit/words.ts";
import type { Fields } from "../storage/config.ts";
import type { Store } from "../storage/store.ts";
import type { Shape } from "../tube/shape.ts";

export interface Earnings {
  /** The fields that a new game has for this player, such as what is still locked. */
  fields(store: Store): Fields;
  shelf(): Promise<{ shelfOf(store: Store, engine: RemoteGames, words: Words<string>): Shelf }>;
}

/** Each text is in the player's language. */
export interface Shelf {
  /** The field of the setup that names the tier. It must be one of the game's `terms`. */
  field: string;
  tiersTitle: string;
  tiers: { value: string; name: string; about: string; isWon: boolean }[];
  piecesTitle: string;
  /** `tiers` are those in which it was earned. */
  pieces: { name: string; tiers: string[]; picture(): Promise<HTMLCanvasElement> }[];
  featsTitle: string;
  feats: { shape: Shape; name: string; feat: string; about: string; isDone: boolean }[];
}
