import { connectTo } from "../client/connect.ts";
import { remoteGames } from "../client/remote.ts";
import type { ConnectOptions, RemoteGames } from "../client/types.ts";
import type { CoreSource } from "../core/choose.ts";
import type { AnyCartridge } from "./types.ts";

/** Runs a cartridge in the caller's own worker, or else on this thread: code cannot be posted. */
export async function connectToCartridge(
  cartridge: AnyCartridge,
  core: CoreSource,
  options: ConnectOptions,
): Promise<RemoteGames> {
  const services = async () => {
    const { playablesOf } = await import("./services.ts");
    return { games: [], cartridges: playablesOf([cartridge]) };
  };
  const { port, simd } = await connectTo({ core, spawn: undefined, services }, options);
  return remoteGames(port, simd);
}
