import { type Remote, wrap } from "comlink";
import { ArcadeError, type Failure, messageOf, workerFailed } from "../../common/base/errors.ts";
import type { Host } from "./host.ts";
import type { Spawn, Thread } from "./spawn/thread.ts";

/** One comlink port. comlink waits for ever on a dead worker; here every call settles. */
export class Port<Far = Host> {
  readonly #thread: Thread;
  readonly #host: Remote<Far>;
  readonly #waiting = new Set<(error: ArcadeError) => void>();
  #ended: ArcadeError | undefined;

  constructor(spawn: Spawn) {
    try {
      this.#thread = spawn((cause) => this.end(workerFailed(cause)));
    } catch (error) {
      throw workerFailed(messageOf(error));
    }
    this.#host = wrap<Far>(this.#thread.endpoint);
  }

  send<Result>(call: (host: Remote<Far>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      const reply = call(this.#host);
      this.#waiting.add(reject);
      this.#thread.setBusy?.(true);
      const settled = (): void => {
        this.#waiting.delete(reject);
        this.#thread.setBusy?.(this.#waiting.size > 0);
      };
      reply.finally(settled).then(resolve, (failure) => reject(revive(failure)));
    });
  }

  close(): void {
    this.end(new ArcadeError("closed", "this engine is closed"));
  }

  /** Stops the worker. Calls that wait, and all later ones, reject with `error`. */
  end(error: ArcadeError): void {
    if (this.#ended) return;
    this.#ended = error;
    this.#thread.stop();
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
  }
}

function revive(failure: Failure | Error): ArcadeError {
  if (failure instanceof ArcadeError) return failure;
  if (!(failure instanceof Error)) return new ArcadeError(failure.code, failure.message);
  const message = `the call could not be sent to the worker: ${failure.message}`;
  return new ArcadeError("bad-input", message, { cause: failure });
}
