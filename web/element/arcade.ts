import type { Input } from "../../common/engine/types.ts";
import type { ArcadeStatus, Hooks } from "../play/hooks.ts";
import type { GameConfig } from "../storage/config.ts";
import type { Options } from "./options.ts";

export interface Arcade {
  /** Resolves once the game is on the tube. A change of game or setup makes a new promise. */
  readonly ready: Promise<void>;
  status(): ArcadeStatus;
  /** The setup on show, with its defaults filled in. It has no `seed` unless the page gave one. */
  setup(): GameConfig | undefined;
  /** Returns the way to stop them. */
  hooks(handlers: Partial<Hooks>): () => void;
  /** Changes only what is given. Bad options throw, and change nothing. */
  update(options: Partial<Options>): void;
  /** Starts a game, unless one is under way. Called early, it waits for `ready`. */
  start(): void;
  pause(): void;
  resume(): void;
  /** Holds an input until the next call, beside the player's own. */
  send(input: Input): void;
  /** Takes in a player's files, as if they had been dropped on it. */
  open(files: Iterable<File>): Promise<void>;
  /** Checks a replay and shows it, changing game if need be. */
  watch(replay: Uint8Array): Promise<void>;
  /** Ends the game and takes the element off the page, for good. */
  destroy(): void;
  focus(options?: FocusOptions): void;
}
