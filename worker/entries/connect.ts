import { type Backend, connectTo } from "../client/connect.ts";
import { remoteGames } from "../client/remote.ts";
import { remoteKernels } from "../client/remote-kernels.ts";
import type { ConnectOptions, RemoteEngine } from "../client/types.ts";
import { wholeCore } from "../core/whole.ts";

/** The `connect` of `phosphor-arcade/worker`, given its platform's way to start a worker. */
export async function connectToEverything(
  platform: Pick<Backend, "spawn" | "adopt">,
  options: ConnectOptions,
): Promise<RemoteEngine> {
  const services = async () => (await import("./services.ts")).EVERYTHING;
  const { port, simd } = await connectTo({ core: wholeCore, services, ...platform }, options);
  return { ...remoteGames(port, simd), ...remoteKernels(port) };
}
