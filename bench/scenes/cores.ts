import type { Core } from "../../worker/engine/core.ts";
import { loadCore } from "../../worker/kernels/index.ts";
import { chooseBuild } from "../../worker/wasm/choose.ts";

export async function hasSimd(): Promise<boolean> {
  return (await chooseBuild({})).simd;
}

/** Each build that runs here, the fastest first and the baseline last. */
export async function loadCores(): Promise<Core[]> {
  const builds = (await hasSimd()) ? [true, false] : [false];
  return Promise.all(builds.map((simd) => loadCore({ simd })));
}
