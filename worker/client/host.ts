// The worker's side of the comlink port. Games and kernels cross it as integer handles.

import { transfer } from "comlink";
import { ArcadeError, throwPlain } from "../../common/base/errors.ts";
import type { GameDefinition } from "../../common/engine/definition.ts";
import type { Advance } from "../../common/engine/types.ts";
import type { Build } from "../core/choose.ts";
import { Core } from "../core/core.ts";
import { type CreateKernel, LocalEngine } from "../engine/engine.ts";
import type { Crossing, KERNELS, KernelMaker } from "../kernels/list.ts";

export type Opener = "start" | "restore" | KernelMaker;
export type Question = "verify" | "outlines";

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** A game or a kernel. */
interface Opened {
  target: Methods;
  crossings: Partial<Record<string, Crossing>>;
}

export interface HostedKernels {
  createKernel: CreateKernel;
  KERNELS: typeof KERNELS;
}

const FRAME: Crossing = {
  reply: (result) => [(result as Advance).frame.figures.buffer as ArrayBuffer],
};
const GAME_CROSSINGS = { advance: FRAME, watch: FRAME };

export class Host {
  readonly #games: readonly GameDefinition[];
  readonly #kernels: HostedKernels | undefined;
  #engine: object | undefined;
  readonly #opened = new Map<number, Opened>();
  #nextHandle = 0;

  /** Without `kernels` it plays games only. */
  constructor(games: readonly GameDefinition[], kernels?: HostedKernels) {
    this.#kernels = kernels;
    this.#games = games;
  }

  async boot({ bytes, simd }: Build): Promise<void> {
    const core = await Core.load(bytes).catch(throwPlain);
    const engine = new LocalEngine(core, simd, this.#games);
    this.#engine = this.#kernels ? engine.withKernels(this.#kernels.createKernel) : engine;
  }

  open(method: Opener, argument: unknown): number {
    const target = invoke(this.#engine, method, [argument]) as Methods;
    const crossings =
      method === "start" || method === "restore"
        ? GAME_CROSSINGS
        : (this.#kernels?.KERNELS[method] ?? {});
    this.#opened.set(this.#nextHandle, { target, crossings });
    return this.#nextHandle++;
  }

  ask(method: Question, argument: unknown): unknown {
    return invoke(this.#engine, method, [argument]);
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
    return (target as Methods)[method](...args);
  } catch (error) {
    return throwPlain(error);
  }
}
