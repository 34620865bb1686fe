import { chooseBuild, type EngineOptions } from "../wasm/choose.ts";
import { Core } from "./core.ts";
import { LocalEngine } from "./engine.ts";
import type { Engine } from "./types.ts";

export * from "../common.ts";
export * from "../kernels/records.ts";
export type * from "../kernels/types.ts";

/** Loads the core on the calling thread, in Node or a browser. */
export async function loadEngine(options: EngineOptions = {}): Promise<Engine> {
  const { bytes, simd } = await chooseBuild(options);
  return new LocalEngine(await Core.load(bytes), simd);
}
