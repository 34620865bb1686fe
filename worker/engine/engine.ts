import { hashText } from "../../common/base/hash.ts";
import { type GameDefinition, gameNamed } from "../../common/engine/definition.ts";
import { readReplay } from "../../common/engine/replay/file.ts";
import { settleSetup } from "../../common/engine/setup.ts";
import type { Game, Outline, SettledSetup, Verdict } from "../../common/engine/types.ts";
import type { Core } from "../core/core.ts";
import { KernelEngine } from "../kernels/engine.ts";
import { coreGame } from "./core-game.ts";
import { checkExpected } from "./expect.ts";
import { LocalGame } from "./game.ts";
import { playBack } from "./playback.ts";
import { Session } from "./session.ts";
import type { Playable } from "./simulation.ts";

/** Plays the games that it is given, which must be in its core, and any cartridges. */
export class LocalEngine extends KernelEngine {
  readonly #games: readonly Playable[];

  constructor(
    core: Core,
    simd: boolean,
    games: readonly GameDefinition[],
    cartridges: readonly Playable[] = [],
  ) {
    super(core, simd);
    this.#games = [...games.map(coreGame), ...cartridges];
  }

  start(setup: unknown): Game {
    return this.#gameOf(this.#session(this.live, settleSetup(this.#games, setup)));
  }

  restore(replay: Uint8Array): Game {
    return this.#gameOf(this.#playBack(replay));
  }

  verify(replay: Uint8Array, options?: unknown): Verdict {
    const session = this.#playBack(replay, options);
    const { setup, assisted } = session;
    const verdict = { ...session.status(), hash: hashText(session.hash()), setup, assisted };
    session.close();
    return verdict;
  }

  outlines(game: string): Outline[] {
    return gameNamed(this.#games, game).outlines(this.live);
  }

  #session(core: Core, setup: SettledSetup): Session {
    return new Session(gameNamed(this.#games, setup.game).start(core, setup), setup);
  }

  #gameOf(session: Session): Game {
    return this.adopt((onClose) => new LocalGame(session, onClose));
  }

  #playBack(bytes: Uint8Array, options: unknown = {}): Session {
    const core = this.live;
    const replay = readReplay(this.#games, bytes);
    checkExpected(this.#games, replay, options);
    const session = this.#session(core, replay.setup);
    try {
      playBack(replay, session);
    } catch (error) {
      session.close();
      throw error;
    }
    return session;
  }
}
