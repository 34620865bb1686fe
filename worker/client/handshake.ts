import { type Remote, transfer } from "comlink";
import { type ArcadeError, workerFailed } from "../../common/base/errors.ts";
import type { CoreSource } from "../core/choose.ts";
import type { Host } from "./host.ts";
import type { Port } from "./port.ts";

/** A script that loads but never answers raises no error, so the first call has a limit. */
const HANDSHAKE_MS = 30_000;

/** Makes the first call on a port, and ends the port if that fails. */
export async function handshake(
  port: Port,
  call: (host: Remote<Host>) => Promise<void>,
): Promise<void> {
  const timer = setTimeout(() => port.end(workerFailed("it did not answer")), HANDSHAKE_MS);
  try {
    await port.send(call);
  } catch (error) {
    port.end(error as ArcadeError);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** The first call to a worker that has no core of its own. */
export function sendCore(port: Port, core: CoreSource, simd: boolean): Promise<void> {
  return handshake(port, async (host) => {
    const bytes = await core(simd);
    return host.boot(transfer({ bytes, simd }, [bytes.buffer]));
  });
}
