import type { Hand } from "../input/key-names.ts";
import type { KeyMap } from "../input/keyboard.ts";
import type { Finish, Volume } from "../kit/finishes.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import type { Loaded } from "../play/load.ts";
import type { PlaysNext } from "../play/next-game.ts";
import type { Play } from "../play/play.ts";
import type { ScoreBook } from "../play/score-book.ts";
import type { GameView } from "../play/view.ts";
import type { StoredSave } from "../storage/saves.ts";
import type { Store } from "../storage/store.ts";
import type { Key } from "./words.ts";

/** What the menu asks of the element. */
export interface MenuHost extends PlaysNext {
  store: Store;
  phrasebook: Phrasebook;
  keys(): KeyMap;
  hand(): Hand;
  soundIsOn(): boolean;
  toggleSound(): void;
  look(): { finish: Finish; volume: Volume };
  /** Applies it at once, and stores it. */
  choose(change: { finish?: Finish; volume?: Volume; lang?: string }): void;
  applySettings(): void;
  openFiles(files: File[]): void;
  watch(replay: Promise<Uint8Array>): void;
  /** Shares a logged game whose replay is kept. */
  share(view: GameView, id: string): Promise<void>;
  views(): Promise<GameView[]>;
  /** Says on the glass if the work fails, and closes the menu. */
  attempt(work: () => Promise<void>): void;
}

/** What a page of the menu is drawn from. */
export interface Context {
  host: MenuHost;
  play: Play;
  game: Loaded;
  scores: ScoreBook;
  /** The menu's own. The game's are `game.words`. */
  words: Words<Key>;
  sheet: {
    refresh(): void;
    close(): void;
    open(page: "save" | "map" | "shelf"): void;
    /** Turns to the question whether to end the game in hand for this save. */
    askToLoad(save: StoredSave): void;
  };
  /** The save that the question is about, if there is more than one. */
  save?: StoredSave;
}
