import { checkChoice } from "../../common/base/checks.ts";
import { ArcadeError, quote } from "../../common/base/errors.ts";
import { lazily } from "../../common/base/lazily.ts";
import { version } from "../../package.json";
import { type CoreSource, wantsSimd } from "../core/choose.ts";
import { handshake, sendCore } from "./handshake.ts";
import { Port } from "./port.ts";
import type { Services } from "./serve.ts";
import { browserSpawn, type Spawn } from "./spawn/thread.ts";
import type { ConnectOptions } from "./types.ts";

/** What an entry's `connect` runs, and where. */
export interface Backend {
  core: CoreSource;
  /** Starts the entry's worker, if it has one and the platform can. */
  spawn: Spawn | undefined;
  /** Starts a worker of the caller's, where that is not a Web Worker. */
  adopt?(createWorker: () => unknown): Spawn;
  /** What that worker serves. It is fetched only when the calling thread must stand in for it. */
  services(): Promise<Services>;
}

export interface Connection {
  port: Port;
  simd: boolean;
}

/** Starts the caller's worker, the entry's or none, and has it load its core. */
export async function connectTo(backend: Backend, options: ConnectOptions): Promise<Connection> {
  const simd = wantsSimd(options);
  const { createWorker, worker = true } = options;
  checkChoice("bad-option", "worker", worker, [true, false]);
  if (createWorker !== undefined && typeof createWorker !== "function") {
    const message = `createWorker must be a function, not ${quote(createWorker)}`;
    throw new ArcadeError("bad-option", message);
  }

  const callers =
    worker && createWorker && (backend.adopt ?? browserSpawn)(createWorker as () => Worker);
  const port = new Port(callers || (worker && backend.spawn) || (await spawnHere(backend)));
  if (callers) {
    await handshake(port, async (host) => {
      if (await host.fetchAndBoot(simd, version)) port.stopIfStuck();
    });
  } else {
    await sendCore(port, backend.core, simd);
  }
  return { port, simd };
}

async function spawnHere(backend: Backend): Promise<Spawn> {
  const [{ threadHere }, services] = await lazily("the engine", () =>
    Promise.all([import("./spawn/here.ts"), backend.services()]),
  );
  return () => threadHere(services);
}
