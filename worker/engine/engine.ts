import { checkChoice } from "../checks.ts";
import { ArcadeError } from "../errors.ts";
import type { Core } from "./core.ts";
import { LocalGame } from "./game.ts";
import { GAME_NAMES, type GameName } from "./games/list.ts";
import { hashText, readOutlines } from "./output.ts";
import { readReplay } from "./replay/file.ts";
import { playBack } from "./replay/playback.ts";
import { Session } from "./session.ts";
import { settleSetup } from "./setup.ts";
import type { Engine, Game, Outline, SetupOf, Verdict } from "./types.ts";

export class LocalEngine implements Engine {
  readonly simd: boolean;
  #core: Core | undefined;
  readonly #games = new Set<Game>();

  constructor(core: Core, simd: boolean) {
    this.#core = core;
    this.simd = simd;
  }

  start<Name extends GameName>(setup: SetupOf<Name>): Game<Name> {
    return this.#adopt(new Session(this.#live, settleSetup(setup))) as Game<Name>;
  }

  restore(replay: Uint8Array): Game {
    return this.#adopt(this.#playBack(replay));
  }

  verify(replay: Uint8Array): Verdict {
    const session = this.#playBack(replay);
    const { setup, assisted } = session;
    const verdict = { ...session.status(), hash: hashText(session.hash()), setup, assisted };
    session.close();
    return verdict;
  }

  outlines(game: GameName): Outline[] {
    return readOutlines(this.#live, checkChoice("bad-setup", "game", game, GAME_NAMES));
  }

  close(): void {
    for (const game of this.#games) game.close();
    this.#core = undefined;
  }

  get #live(): Core {
    if (!this.#core) throw new ArcadeError("closed", "this engine is closed");
    return this.#core;
  }

  #adopt(session: Session): Game {
    const game: Game = new LocalGame(session, () => this.#games.delete(game));
    this.#games.add(game);
    return game;
  }

  #playBack(bytes: Uint8Array): Session {
    const core = this.#live;
    const replay = readReplay(bytes);
    const session = new Session(core, replay.setup);
    try {
      playBack(replay, session);
    } catch (error) {
      session.close();
      throw error;
    }
    return session;
  }
}
