import type { Core } from "../core/core.ts";
import { KernelEngine } from "../kernels/engine.ts";
import type { Kernels } from "../kernels/types.ts";
import { CheckedWorld } from "../kernels/world/checked.ts";

/** An engine that makes worlds, and has no games. */
export interface WorldEngine extends Pick<Kernels, "createWorld"> {
  /** Whether it runs the SIMD build. */
  readonly simd: boolean;
  /** Closes every world too. */
  close(): void;
}

export function createEngine(core: Core, simd: boolean): WorldEngine {
  return new KernelEngine(core, simd).withKernels({ createWorld: CheckedWorld });
}
