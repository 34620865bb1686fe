// The contract between a game and the page: how it looks and sounds, and what it can do.
// Its rules are in the core. Shared code reads these fields, and never asks which game it has.

import type { Wording } from "../../common/base/wording.ts";
import type { Frame, Outline, Status } from "../../common/engine/types.ts";
import type { Found } from "../../common/games/files.ts";
import type { GameName } from "../../common/games/list.ts";
import type { GameEvent } from "../../common/games/types.ts";
import type { Scheme } from "../input/controls.ts";
import type { Hand } from "../input/key-names.ts";
import type { CommonKey } from "../kit/common-words.ts";
import type { Brought } from "../kit/drop.ts";
import type { Table } from "../kit/languages.ts";
import type { Words } from "../kit/words.ts";
import type { Sounds } from "../sound/speaker.ts";
import type { Fields, GameConfig, LevelFields, StorageSpec } from "../storage/config.ts";
import type { LoggedGame } from "../storage/log.ts";
import type { Best, Entry } from "../storage/score-board.ts";
import type { ScoreFile } from "../storage/score-files.ts";
import type { Store } from "../storage/store.ts";
import type { Banner } from "../tube/banner.ts";
import type { Painter, Screen } from "../tube/screen.ts";
import type { Shape } from "../tube/shape.ts";
import type { Help } from "./help.ts";
import type { Atlas } from "./path.ts";
import type { Earnings } from "./shelf.ts";
import type { Steering } from "./steering.ts";

/** `Key` is a key of the game's own words. */
export interface GameView<Name extends GameName = GameName, Key extends string = string>
  extends StorageSpec<Name> {
  words: Table<Key>;
  captions: Captions<Key | CommonKey>;
  /** The mark printed for each life: an SVG path in a box 12 wide and 12 high. */
  lifeMark: string;
  scheme: Scheme;
  sounds: Sounds;
  /** The player may choose other sounds. */
  soundSets?: SoundSets<Key>;
  /** Whether a new game waits for the player to serve. If not, it is started with Fire. */
  waitsForServe: boolean;
  /** Fields of the setup that make its demo lively from the start. */
  demoTerms?: Fields;
  /** Keys that it puts on the glass when they apply, beside those that every game has. */
  glassKeys?: readonly ("next" | "restart" | "quit")[];
  /** What the menu calls moving on, in a game that has a next key. */
  next?: Key | CommonKey;
  /** Without this it keeps a best score and nothing else. */
  scores?: {
    /** The best score carries its holder's name, which is asked for when it is beaten. */
    holder?: boolean;
    /** Each game is logged on a score board. */
    board?: boolean;
    download?: Download<Key, { best: Best; entries: Entry[] }>;
  };
  /** It can be played on other levels than ours. `about` names the files that hold them. */
  levels?: LevelFields & { about: Key };
  /**
   * It can be saved. `about` says when. Where saves are `named`, Save asks for a name, Load lists
   * them, and both keys are always on the case.
   */
  saves?: { about: Key; named?: boolean; download?: Download<Key, NamedSave> };
  /** Loads the code that takes in a player's files. */
  files?: () => Promise<{ takeFiles(intake: Intake<Name, Key>): Taken }>;
  /** Loads the code that makes levels of pictures. It throws if no file is one, or one is damaged. */
  pictures?: () => Promise<{ read(files: Brought["files"]): Promise<PicturesRead> }>;
  /** Its `workshop/kind.ts` has this `name`. `door` labels the link to it on the front page. */
  workshop?: { name: string; door: Key };
  /** Its rows on the Settings page: the fields of the setup that a player may change. */
  terms?: readonly Term<Key | CommonKey>[];
  /** The fields of the daily challenge, beside its seed. `day` counts from 1970. */
  daily?(day: number): Fields;
  /** Its own levels, where they come in a fixed order and have medals. The menu shows their map. */
  path?: { isOn(config: GameConfig<Name>): boolean; atlas(): Promise<Atlas> };
  /** What a player earns over many games. The menu shows it on a shelf. */
  earnings?: Earnings;
  help(): Promise<{ help: Help }>;
  legend(
    config: GameConfig<Name>,
    outlines: Outline[],
    words: Words<Key>,
  ): LegendEntry[] | Promise<LegendEntry[]>;
  /** How far a picture in the legend reaches above and below its middle. */
  legendReach: number;
  /** Called for each game played, and for each demo. */
  show(outlines: Outline[], context: ShowContext<Key>): Show<Name>;
}

/** Which of its words go where. */
export interface Captions<Key> {
  name: Key;
  /** On the case: what it calls a level, its lives, and the round key. */
  level: Key;
  lives: Key;
  fire: Key;
  /** Its keys, for a screen reader and on the Help page. */
  help: Key;
  /** On the site: its card on the front page, and a line of hints for keys or for touch. */
  blurb: Key;
  keys: Key;
  touch: Key;
}

export interface SoundSets<Key = string> {
  /** The first is the usual one. */
  choices: Record<string, { label: Key; sounds: Sounds }>;
  /** The events that are sounded when one is chosen. */
  sample: readonly object[];
}

export interface Download<Key, From> {
  label: Key;
  /** It may fetch its writer, which most players never need. */
  file(from: From): Promise<GameFile>;
}

export interface NamedSave {
  save: object;
  name?: string;
}

export interface GameFile {
  name: string;
  bytes: Uint8Array;
}

export type Term<Key = string> = {
  field: string;
  label: Key;
  /** What it shows for a setup that leaves the field out. */
  usual?: string;
  /** Fields whose defaults follow from this one. A page's own values for them go when it changes. */
  governs?: readonly string[];
  /** Whether this player may make a choice. Without this, all are open. */
  isOpen?(choice: string, store: Store): boolean;
} & ({ choices: Record<string, Key> } | { least: number; most: number; step?: number });

export interface LegendEntry {
  shape: Shape;
  text: string;
}

/** A player's files, all read and checked. A game picks out those that are its own. */
export interface Intake<Name extends GameName = GameName, Key extends string = string> {
  found: readonly Found[];
  /** What to call a set made of them. */
  title: string;
  words: Words<Key>;
  explain(error: unknown): string;
  /** What the game is played with now. */
  config: GameConfig<Name>;
}

/** What a game has found for itself among a player's files. None of it is stored yet. */
export interface Taken {
  /** The fields of a set. */
  levels?: Fields;
  /** Score files and records, and what their scores were played with. */
  scores?: { files: ScoreFile[]; config: GameConfig };
  saves?: { id: string; setup: GameConfig; name: string }[];
  /** What to tell the player. It is empty if nothing was for this game. */
  lines: string[];
}

export interface PicturesRead {
  levels: Fields;
  /** The files that were pictures. */
  used: Brought["files"];
  said: Wording;
}

export interface Show<Name extends GameName = GameName> extends Painter {
  /** Comes before the frame's events. Its arrays are lent, and must be copied to be kept. */
  take?(frame: Frame, status: Status): void;
  react(event: GameEvent<Name>): void;
  /** How the player's piece answers an input just now, if it does so at once. */
  steering?: Steering;
  /** What the rules let the player do now, beside play. */
  canSave?: boolean;
  canMoveOn?: boolean;
  /** Asked when a player's game ends, however it ends. */
  summary?(): Summary;
  /** What the picture that a player shares has in it, side by side. Without this, it has the tube. */
  scenes?(): HTMLCanvasElement[];
}

/** What a game adds to the ending. Each text is in the player's language. */
export interface Summary {
  won?: boolean;
  /** Three are shown beside the score: these, and then the level, the time and the best. */
  figures?: { label: string; value: string | number }[];
  /** What was nearly reached, such as "188 short of board 2". Without it, the best score is. */
  goal?: string;
  earned?: { text: string; shape?: Shape }[];
}

/** What a game may show of its `ScoreBook`, and add to it. */
export interface ShownScores {
  facts: LoggedGame["facts"];
  readonly entry: Entry | undefined;
  readonly seed: number;
  best(score: number): Best;
  entries(): Entry[];
  earned(): ReadonlySet<string>;
  earn(names: readonly string[]): string[];
}

/** Where a game is shown. In a demo, only the screen takes any notice. */
export interface ShowContext<Key extends string = string> {
  screen: Screen;
  words: Words<Key>;
  config: GameConfig;
  scores: ShownScores;
  /** The scores of the game that was on the tube before, if that ended in a save. */
  saved?: ShownScores;
  demo: boolean;
  /** The mouse's height on the tube, while it steers. */
  pointerY(): number | undefined;
  /** What the player last played with. A finger needs other hints than `{@fire}`. */
  hand(): Hand;
  announce(banner: Banner | undefined): void;
  /** Puts words on the status line until the phase changes. */
  say(text: string): void;
}
