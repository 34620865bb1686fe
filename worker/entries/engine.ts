import { DEFINITIONS } from "../../common/games/definitions.ts";
import { chooseBuild, type EngineOptions } from "../core/choose.ts";
import { Core } from "../core/core.ts";
import { LocalEngine } from "../engine/engine.ts";
import { createKernel } from "../kernels/present.ts";
import type { Engine } from "./common.ts";

export * from "../kernels/records.ts";
export type * from "../kernels/types.ts";
export * from "./common.ts";

/** Loads the core on the calling thread, in Node or a browser. */
export async function loadEngine(options: EngineOptions = {}): Promise<Engine> {
  const { bytes, simd } = await chooseBuild(options);
  const engine = new LocalEngine(await Core.load(bytes), simd, DEFINITIONS);
  return engine.withKernels(createKernel) as Engine;
}
