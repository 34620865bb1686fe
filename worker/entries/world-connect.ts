import { workerFailed } from "../../common/base/errors.ts";
import { sendCore } from "../client/handshake.ts";
import { Port } from "../client/port.ts";
import { remoteKernels } from "../client/remote-kernels.ts";
import type { Spawn } from "../client/spawn/thread.ts";
import type { RemoteEngine } from "../client/types.ts";
import { type EngineOptions, wantsSimd } from "../core/choose.ts";
import { worldCoreApart } from "../core/world-apart.ts";

/** A `WorldEngine` in a worker. */
export type RemoteWorldEngine = Pick<RemoteEngine, "simd" | "createWorld" | "close">;

/** The `connect` of `phosphor-arcade/world`, given its platform's way to start a worker. */
export async function connectToWorld(
  spawn: Spawn | undefined,
  options: EngineOptions,
): Promise<RemoteWorldEngine> {
  const simd = wantsSimd(options);
  if (!spawn) throw workerFailed("this platform has no Worker; use loadEngine");
  const port = new Port(spawn);
  await sendCore(port, worldCoreApart, simd);
  return { simd, createWorld: remoteKernels(port).createWorld, close: async () => port.close() };
}
