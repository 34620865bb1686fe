import { ArcadeError } from "../../common/base/errors.ts";
import { hashText } from "../../common/base/hash.ts";
import { type GameDefinition, gameNamed } from "../../common/engine/definition.ts";
import { readReplay } from "../../common/engine/replay/file.ts";
import { settleSetup } from "../../common/engine/setup.ts";
import type { Game, Outline, SettledSetup, Verdict } from "../../common/engine/types.ts";
import type { Core } from "../core/core.ts";
import type { PhysicsCore } from "../kernels/exports.ts";
import type { KernelClasses } from "../kernels/list.ts";
import { coreGame } from "./core-game.ts";
import { checkExpected } from "./expect.ts";
import { LocalGame } from "./game.ts";
import { playBack } from "./playback.ts";
import { Session } from "./session.ts";
import type { Playable } from "./simulation.ts";
import type { Engine } from "./types.ts";

/** Plays the games that it is given, which must be in its core, and any cartridges. */
export class LocalEngine {
  readonly simd: boolean;
  #core: Core | undefined;
  readonly #games: readonly Playable[];
  readonly #open = new Set<{ close(): void }>();

  constructor(
    core: Core,
    simd: boolean,
    games: readonly GameDefinition[],
    cartridges: readonly Playable[] = [],
  ) {
    this.#core = core;
    this.simd = simd;
    this.#games = [...games.map(coreGame), ...cartridges];
  }

  /** Adds a method that makes each of these kernels, which must be in its core too. */
  withKernels(classes: KernelClasses): Engine {
    const makers = Object.entries(classes).map(([maker, Kernel]) => [
      maker,
      (options: unknown) => {
        const onClose = (): void => void this.#open.delete(kernel);
        const kernel = new Kernel(this.#live as PhysicsCore, options, onClose);
        this.#open.add(kernel);
        return kernel;
      },
    ]);
    return Object.assign(this, Object.fromEntries(makers));
  }

  start(setup: unknown): Game {
    return this.#adopt(this.#session(this.#live, settleSetup(this.#games, setup)));
  }

  restore(replay: Uint8Array): Game {
    return this.#adopt(this.#playBack(replay));
  }

  verify(replay: Uint8Array, options?: unknown): Verdict {
    const session = this.#playBack(replay, options);
    const { setup, assisted } = session;
    const verdict = { ...session.status(), hash: hashText(session.hash()), setup, assisted };
    session.close();
    return verdict;
  }

  outlines(game: string): Outline[] {
    return gameNamed(this.#games, game).outlines(this.#live);
  }

  close(): void {
    for (const each of this.#open) each.close();
    this.#core = undefined;
  }

  get #live(): Core {
    if (!this.#core) throw new ArcadeError("closed", "this engine is closed");
    return this.#core;
  }

  #session(core: Core, setup: SettledSetup): Session {
    return new Session(gameNamed(this.#games, setup.game).start(core, setup), setup);
  }

  #adopt(session: Session): Game {
    const game: Game = new LocalGame(session, () => this.#open.delete(game));
    this.#open.add(game);
    return game;
  }

  #playBack(bytes: Uint8Array, options: unknown = {}): Session {
    const core = this.#live;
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
