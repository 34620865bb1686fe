import type { GameName } from "../../common/games/list.ts";
import { levelFieldsOf } from "../storage/sets.ts";
import type { GameView } from "./view.ts";

/** What to play next. Whatever is left out stays as it is, and is loaded again. */
export interface NextGame {
  game?: GameName;
  /** A challenge to take on, or `null` to leave the one on show. */
  challenge?: string | null;
  /** The page's options that give way, from now on, to the player's stored choice. */
  overruled?: readonly string[];
  /** The page's options that count again. */
  restored?: readonly string[];
  /** How a game in hand ends. By default it is `shelved`, and so waits on the device. */
  ending?: "shelved" | "finished";
}

/** The options by which a page gives levels of its own. */
export function levelOptionsOf(view: GameView): string[] {
  return ["levels", ...levelFieldsOf(view)];
}

/** Turns from any challenge, and from the page's levels, to the set that the player has chosen. */
export function chosenLevels(view: GameView): NextGame {
  return { game: view.name, challenge: null, overruled: levelOptionsOf(view) };
}

export interface PlaysNext {
  /** The one way for a player to change the game, its levels, its rules or its challenge. */
  playNext(next?: NextGame): void;
}
