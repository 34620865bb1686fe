import type { Remote } from "comlink";
import { checkChoice } from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import { lazily } from "../../common/base/lazily.ts";
import { version } from "../../package.json";
import { chooseBuild, wantsSimd } from "../core/choose.ts";
import { boot, handshake } from "./handshake.ts";
import { Port } from "./port.ts";
import { remoteGames } from "./remote.ts";
import { remoteKernels } from "./remote-kernels.ts";
import { browserThread, type Spawn } from "./spawn/thread.ts";
import type { StandaloneHost } from "./standalone.ts";
import type { ConnectOptions, RemoteEngine } from "./types.ts";

/** `usual` starts this platform's worker, if it has any. */
export async function connectTo(
  usual: Spawn | undefined,
  options: ConnectOptions,
): Promise<RemoteEngine> {
  const simd = wantsSimd(options);
  const { createWorker, worker = true } = options;
  checkChoice("bad-option", "worker", worker, [true, false]);
  if (createWorker !== undefined && typeof createWorker !== "function") {
    const message = `createWorker must be a function, not ${quote(createWorker)}`;
    throw new ArcadeError("bad-option", message);
  }
  const own: Spawn | undefined =
    createWorker && ((onDeath) => browserThread(createWorker(), onDeath));
  const spawn =
    worker && usual
      ? (own ?? usual)
      : (await lazily("the engine", () => import("./spawn/here.ts"))).spawn;

  const port = new Port(spawn);
  await handshake(port, async (host) =>
    spawn === own
      ? (host as Remote<StandaloneHost>).fetchAndBoot(simd, version)
      : boot(host, await chooseBuild({ simd })),
  );
  return { ...remoteGames(port, simd), ...remoteKernels(port) };
}
