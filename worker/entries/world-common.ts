// What "phosphor-arcade/world" exports on every platform.

import { type EngineOptions, wantsSimd } from "../core/choose.ts";
import { Core } from "../core/core.ts";
import { worldCoreApart } from "../core/world-apart.ts";
import { createEngine, type WorldEngine } from "./world-engine.ts";

export { TICKS_PER_SECOND } from "../../assembly/core/contract.ts";
export { ArcadeError, type ErrorCode } from "../../common/base/errors.ts";
export { TickClock } from "../../common/engine/clock.ts";
export type { Promised } from "../client/types.ts";
export * from "../kernels/world/toolkit.ts";
export type { RemoteWorldEngine } from "./world-connect.ts";
export type { EngineOptions, WorldEngine };

/** Loads the world on the calling thread. */
export async function loadEngine(options: EngineOptions = {}): Promise<WorldEngine> {
  const simd = wantsSimd(options);
  return createEngine(await Core.load(await worldCoreApart(simd)), simd);
}
