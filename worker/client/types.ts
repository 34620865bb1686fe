import type { GameName } from "../engine/games/list.ts";
import type { Game, Outline, SetupOf, Verdict } from "../engine/types.ts";
import type { EngineOptions } from "../wasm/choose.ts";

export interface ConnectOptions extends EngineOptions {
  /** In a browser, starts the page's own copy of `standalone/worker.js` in place of a blob. */
  createWorker?: () => Worker;
  /** `false` runs the core on the calling thread, as it does where there is no `Worker`. */
  worker?: boolean;
}

/** A `Game` whose calls all return promises. They take effect in the order made. */
export type RemoteGame<Name extends GameName = GameName> = {
  [Method in keyof Game<Name>]: (
    ...args: Parameters<Game<Name>[Method]>
  ) => Promise<ReturnType<Game<Name>[Method]>>;
};

/** An `Engine` in a worker. */
export interface RemoteEngine {
  readonly simd: boolean;
  start<Name extends GameName>(setup: SetupOf<Name>): Promise<RemoteGame<Name>>;
  restore(replay: Uint8Array): Promise<RemoteGame>;
  verify(replay: Uint8Array): Promise<Verdict>;
  outlines(game: GameName): Promise<Outline[]>;
  /** Stops the worker. Calls still waiting reject. */
  close(): Promise<void>;
}
