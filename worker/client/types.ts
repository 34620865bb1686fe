import type { GameTypes } from "../../common/engine/definition.ts";
import type * as Any from "../../common/engine/types.ts";
import type { GameName, Games } from "../../common/games/list.ts";
import type { Game } from "../../common/games/types.ts";
import type { EngineOptions } from "../core/choose.ts";
import type { Kernels } from "../kernels/types.ts";

/** `Worker`, in a way that also compiles for Node, without the DOM's types. */
type WebWorker = typeof globalThis extends { Worker: { prototype: infer Made } } ? Made : never;

/** The `Worker` of `node:worker_threads`, in a way that also compiles for a browser. */
type NodeWorker = { threadId: number };

export interface ConnectOptions extends EngineOptions {
  /** Starts a worker that calls `serveGames`, or a page's own copy of `standalone/worker.js`. */
  createWorker?: () => WebWorker | NodeWorker;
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
export interface RemoteEngine<All extends GameTypes = Games>
  extends RemoteGames<All>,
    RemoteKernels {}

export interface RemoteGames<All extends GameTypes = Games> {
  readonly simd: boolean;
  start<Name extends All["name"]>(
    setup: Any.CommonSetup<Name> & Any.Named<All, Name>["settings"],
  ): Promise<Promised<Any.Game<Any.Named<All, Name>>>>;
  restore(replay: Uint8Array): Promise<Promised<Any.Game<All>>>;
  verify(replay: Uint8Array, options?: Any.VerifyOptions<All>): Promise<Any.Verdict<All>>;
  outlines(game: All["name"]): Promise<Any.Outline[]>;
  /** Stops the worker. Calls still waiting reject. */
  close(): Promise<void>;
}
