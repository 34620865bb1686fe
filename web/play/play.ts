import type { ArcadeError } from "../../common/base/errors.ts";
import type { Action } from "../input/actions.ts";
import type { CommonKey } from "../kit/common-words.ts";
import type { ArcadeStatus } from "./hooks.ts";
import type { Loaded } from "./load.ts";
import type { Event, State } from "./machine.ts";
import type { Opening } from "./opening.ts";
import type { ScoreBook } from "./score-book.ts";
import type { Summary } from "./view.ts";

/** Something that the player may do now, beside play. */
export type Offer = Action & CommonKey;

/** All that the menu, the replay viewer and the other features see of play. */
export interface Play {
  readonly state: State;
  /** Both are there in every state but `loading` and `failed`. */
  readonly loaded: Loaded | undefined;
  readonly scores: ScoreBook | undefined;
  /** What the levels of the game on the tube are called, unless they are ours or have no name. */
  readonly levelsName: string | undefined;
  /** The last game that the player ended here. A name that is given goes on it. */
  readonly ended: ScoreBook | undefined;
  /** Once the player's game is over, if it was recorded. */
  readonly replay: Uint8Array | undefined;
  readonly canMoveOn: boolean;
  status(): ArcadeStatus;
  offers(): Offer[];
  /** What the game on the tube has to say of itself, and what a picture of it shows. */
  summary(): Summary;
  scenes(): HTMLCanvasElement[];
  send(event: Event): void;
  /** Without an `opening`, it brings back an unfinished game or starts the demo. */
  open(opening?: Opening): Promise<void>;
  /** Saves the game in hand, which ends it, and says so on the glass. */
  save(name?: string): Promise<void>;
  /** Shows an error. Play goes on after one that has done no harm. */
  complain(error: ArcadeError): void;
  moveOn(): void;
  /** Plays one tick of a replay, and stays paused. */
  step(): void;
  setSpeed(speed: number): void;
  /** Shows the game again, after a change of language, of settings or of what is stored. */
  refresh(): void;
}
