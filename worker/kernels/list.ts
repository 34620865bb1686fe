import type { PhysicsCore } from "./exports.ts";
import type { Kernels } from "./types.ts";
import { CAST, CONTOUR, FRESH, STEP } from "./world/crossings.ts";

export type KernelMaker = keyof Kernels;

/** The class behind each kernel that an engine offers. */
export type KernelClasses = {
  [Maker in KernelMaker]?: new (
    core: PhysicsCore,
    options: unknown,
    onClose: () => void,
  ) => ReturnType<Kernels[Maker]>;
};

/** How one method of a kernel crosses to a worker and back. Whatever is not named is copied. */
export interface Crossing {
  /** The arguments to post, and the buffers among them that move to the worker. */
  send?(args: unknown[]): { args: unknown[]; buffers: ArrayBuffer[] };
  /** The buffers of a result that move to the caller. */
  reply?(result: unknown): ArrayBuffer[];
}

type Methods<Kernel> = Record<Exclude<keyof Kernel, "close">, Crossing>;

const COPIED: Crossing = {};

/** Every kernel that an engine can make, with its methods other than `close`. */
export const KERNELS: { [Maker in KernelMaker]: Methods<ReturnType<Kernels[Maker]>> } = {
  createWorld: {
    step: STEP,
    cells: FRESH,
    cellLayers: FRESH,
    contour: CONTOUR,
    cast: CAST,
    hash: COPIED,
    snapshot: FRESH,
    restore: COPIED,
  },
  createBalls: { setCells: COPIED, setBalls: COPIED, step: COPIED },
  createHits: { setBodies: COPIED, sweep: COPIED, touching: COPIED },
  createPlate: { wear: COPIED, runs: COPIED, fill: COPIED },
};
