import type { Outline } from "../../common/engine/types.ts";
import type { GameName } from "../../common/games/list.ts";
import type { Game, SetupOf, Verdict } from "../../common/games/types.ts";
import type { EngineOptions } from "../core/choose.ts";
import type { Kernels } from "../kernels/types.ts";

/** `Worker`, in a way that also compiles for Node, without the DOM's types. */
type WebWorker = typeof globalThis extends { Worker: { prototype: infer Made } } ? Made : never;

export interface ConnectOptions extends EngineOptions {
  /** In a browser, starts the page's own copy of `standalone/worker.js` in place of a blob. */
  createWorker?: () => WebWorker;
  /** `false` runs the core on the calling thread, as it does where there is no `Worker`. */
  worker?: boolean;
}

/** The same methods, each returning a promise. Calls take effect in the order made. */
export type Promised<Local> = {
  [Method in keyof Local]: Local[Method] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Result>
    : never;
};

export type RemoteGame<Name extends GameName = GameName> = Promised<Game<Name>>;

export type RemoteKernels = {
  [Maker in keyof Kernels]: (
    ...args: Parameters<Kernels[Maker]>
  ) => Promise<Promised<ReturnType<Kernels[Maker]>>>;
};

/** An `Engine` in a worker. */
export interface RemoteEngine extends RemoteGames, RemoteKernels {}

export interface RemoteGames {
  readonly simd: boolean;
  start<Name extends GameName>(setup: SetupOf<Name>): Promise<RemoteGame<Name>>;
  restore(replay: Uint8Array): Promise<RemoteGame>;
  verify(replay: Uint8Array): Promise<Verdict>;
  outlines(game: GameName): Promise<Outline[]>;
  /** Stops the worker. Calls still waiting reject. */
  close(): Promise<void>;
}
