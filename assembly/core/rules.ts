import { MOST_GAMES } from "./contract";
import { Game } from "./game";
import { Hash } from "./hash";
import { Outline } from "./outline";

/** The contract that a game fulfils. One stateless instance serves every game of its kind. */
export abstract class Rules {
  /** The size of a game's block, which starts with a `Game`. */
  abstract blockBytes(): usize;
  /** Everything that `draw` can name, in the order of the game's shape enum. */
  abstract outlines(): StaticArray<Outline>;
  /** Allocates any state that lies outside the block. Returns false if memory has run out. */
  acquire(_game: Game): bool {
    return true;
  }
  /** Releases what `acquire` allocated, even if that failed part of the way. */
  release(_game: Game): void {}
  /** Sets up a zeroed block whose head is filled in. */
  abstract begin(game: Game): void;
  /** Plays one tick with `game.input`. */
  abstract step(game: Game): void;
  /** Asserts all that must hold between ticks. Only the checked build calls it. */
  validate(_game: Game): void {}
  /** The input that the pilot gives next. It changes nothing that decides play. */
  abstract pilot(game: Game): i32;
  abstract draw(game: Game): void;
  /** Feeds a fixed list of fields, so that the block's layout stays free to change. */
  abstract hash(game: Game, hash: Hash): void;
  abstract inspect(game: Game): void;
  /** Reports what a later game needs to go on from here, or returns false if it cannot. */
  save(_game: Game): bool {
    return false;
  }
  /**
   * For a game that is slow to play again: shows in `bookmark` a few bytes from which `skipTo` can
   * rebuild all its state as it was at some earlier tick, and returns that tick.
   */
  showBookmark(_game: Game): i32 {
    return 0;
  }
  /** Returns false, with nothing changed, if the bytes are not a bookmark of that tick. */
  skipTo(_game: Game, _tick: i32, _mark: usize, _bytes: usize): bool {
    return false;
  }
}

/** The games that are in this build, by id. */
const REGISTERED = new StaticArray<Rules | null>(MOST_GAMES);

export function register(id: i32, rules: Rules): void {
  assert(REGISTERED[id] === null, "two games have one id");
  REGISTERED[id] = rules;
}

export function rulesOf(id: i32): Rules {
  assert(REGISTERED[id] !== null, "this core has no such game");
  return changetype<Rules>(REGISTERED[id]);
}
