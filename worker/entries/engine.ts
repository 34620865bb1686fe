import { type EngineOptions, wantsSimd } from "../core/choose.ts";
import { Core } from "../core/core.ts";
import { wholeCore } from "../core/whole.ts";
import { LocalEngine } from "../engine/engine.ts";
import type { Engine } from "./common.ts";
import { EVERYTHING } from "./services.ts";

export * from "../kernels/records.ts";
export type * from "../kernels/types.ts";
export * from "./common.ts";

/** Loads the core on the calling thread, in Node or a browser. */
export async function loadEngine(options: EngineOptions = {}): Promise<Engine> {
  const simd = wantsSimd(options);
  const engine = new LocalEngine(await Core.load(await wholeCore(simd)), simd, EVERYTHING.games);
  return engine.withKernels(EVERYTHING.kernels) as Engine;
}
