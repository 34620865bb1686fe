// The worker's side of the comlink port. Games and kernels cross it as integer handles.

import { transfer } from "comlink";
import { ArcadeError, throwPlain, workerFailed } from "../../common/base/errors.ts";
import type { Advance } from "../../common/engine/types.ts";
import { version } from "../../package.json";
import type { Build, CoreSource } from "../core/choose.ts";
import { Core } from "../core/core.ts";
import { type Crossing, KERNELS, type KernelMaker } from "../kernels/list.ts";

export type Opener = "start" | "restore" | KernelMaker;
export type Question = "verify" | "outlines";

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** A game or a kernel. */
interface Opened {
  target: Methods;
  crossings: Partial<Record<string, Crossing>>;
}

/** What a host runs. */
export interface Hosted {
  createEngine(core: Core, simd: boolean): object;
  /** For a worker that a page starts with `createWorker`. Any other is sent its core. */
  core?: CoreSource;
  playsCartridges?: boolean;
}

const FRAME: Crossing = {
  reply: (result) => [(result as Advance).frame.figures.buffer as ArrayBuffer],
};
const GAME_CROSSINGS = { advance: FRAME, watch: FRAME };

export class Host {
  readonly #hosted: Hosted;
  #engine: object | undefined;
  readonly #opened = new Map<number, Opened>();
  #nextHandle = 0;

  constructor(hosted: Hosted) {
    this.#hosted = hosted;
  }

  async boot({ bytes, simd }: Build): Promise<void> {
    const core = await Core.load(bytes).catch(throwPlain);
    this.#engine = this.#hosted.createEngine(core, simd);
  }

  /**
   * Boots from the worker's own core, and returns whether it plays cartridges. A page's own worker
   * can be left behind by an upgrade.
   */
  async fetchAndBoot(simd: boolean, pageVersion: string): Promise<boolean> {
    const { core, playsCartridges = false } = this.#hosted;
    if (!core) return throwPlain(workerFailed("it has no core of its own"));
    if (pageVersion !== version) {
      const cause = `it is of version ${version}, and the page's script is of ${pageVersion}`;
      throwPlain(workerFailed(cause));
    }
    await this.boot({ bytes: await core(simd).catch(throwPlain), simd });
    return playsCartridges;
  }

  open(method: Opener, argument: unknown): number {
    const target = invoke(this.#engine, method, [argument]) as Methods;
    const crossings = method === "start" || method === "restore" ? GAME_CROSSINGS : KERNELS[method];
    this.#opened.set(this.#nextHandle, { target, crossings });
    return this.#nextHandle++;
  }

  ask(method: Question, ...args: unknown[]): unknown {
    return invoke(this.#engine, method, args);
  }

  call(handle: number, method: string, args: unknown[]): unknown {
    const opened = this.#opened.get(handle);
    if (method === "close") {
      this.#opened.delete(handle);
      return opened?.target.close();
    }
    const result = invoke(opened?.target, method, args);
    const buffers = opened?.crossings[method]?.reply?.(result);
    return buffers ? transfer(result, buffers) : result;
  }
}

function invoke(target: object | undefined, method: string, args: unknown[]): unknown {
  try {
    if (!target) throw new ArcadeError("closed", "this game or kernel is closed");
    if (!(method in target)) throw new ArcadeError("bad-setup", `this worker has no ${method}`);
    return (target as Methods)[method](...args);
  } catch (error) {
    return throwPlain(error);
  }
}
