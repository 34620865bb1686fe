import type { GameTypes } from "../../common/engine/definition.ts";
import type {
  CommonSetup,
  Game,
  Named,
  Outline,
  Verdict,
  VerifyOptions,
} from "../../common/engine/types.ts";
import type { Kernels } from "../kernels/types.ts";

export interface Engine<Games extends GameTypes = GameTypes> extends Kernels {
  /** Which build of the core this is. Both give the same results. */
  readonly simd: boolean;
  start<Name extends Games["name"]>(
    setup: CommonSetup<Name> & Named<Games, Name>["settings"],
  ): Game<Named<Games, Name>>;
  /** Plays a replay to its end and hands over the live game. */
  restore(replay: Uint8Array): Game<Games>;
  /** Plays a replay, and throws unless it gives the result that it claims. */
  verify(replay: Uint8Array, options?: VerifyOptions<Games>): Verdict<Games>;
  /** The outlines that a game's figures refer to by index. */
  outlines(game: Games["name"]): Outline[];
  /** Closes every game and kernel too. */
  close(): void;
}
