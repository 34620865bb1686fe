import { type Remote, wrap } from "comlink";
import {
  ArcadeError,
  errorOf,
  type Failure,
  messageOf,
  workerFailed,
} from "../../common/base/errors.ts";
import type { Host } from "./host.ts";
import type { Spawn, Thread } from "./spawn/thread.ts";
import { STUCK_AFTER_MS, Watchdog } from "./watchdog.ts";

/** One comlink port. comlink waits for ever on a dead worker; here every call settles. */
export class Port<Far = Host> {
  readonly #thread: Thread;
  readonly #host: Remote<Far>;
  readonly #waiting = new Set<(error: ArcadeError) => void>();
  #ended: ArcadeError | undefined;
  #watchdog: Watchdog | undefined;

  constructor(spawn: Spawn) {
    try {
      this.#thread = spawn((cause) => this.end(workerFailed(cause)));
    } catch (error) {
      throw workerFailed(messageOf(error));
    }
    this.#host = keepingMethods(wrap<Far>(this.#thread.endpoint));
  }

  send<Result>(call: (host: Remote<Far>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#ended) throw this.#ended;
      const reply = call(this.#host);
      this.#waiting.add(reject);
      this.#thread.setBusy?.(true);
      this.#watchdog?.wake();
      const settled = (): void => {
        this.#waiting.delete(reject);
        this.#thread.setBusy?.(this.#waiting.size > 0);
      };
      reply.finally(settled).then(resolve, (failure) => reject(revive(failure)));
    });
  }

  /** For a worker that runs other people's code, which may never return. */
  stopIfStuck(): void {
    const message = `the game was stuck in one tick for ${STUCK_AFTER_MS / 1000} seconds`;
    this.#watchdog = new Watchdog(
      this.#thread.endpoint,
      () => this.#waiting.size > 0,
      () => this.end(new ArcadeError("game-stuck", message)),
    );
  }

  close(): void {
    this.end(new ArcadeError("closed", "this engine is closed"));
  }

  /** Stops the worker. Calls that wait, and all later ones, reject with `error`. */
  end(error: ArcadeError): void {
    if (this.#ended) return;
    this.#ended = error;
    this.#thread.stop();
    this.#watchdog?.stop();
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
  }
}

/**
 * comlink makes a proxy each time that a method is named. Each lives until a full collection and
 * then runs a finaliser, which makes Chromium drop a page that is frozen for Back.
 */
function keepingMethods<Far>(remote: Remote<Far>): Remote<Far> {
  const methods = new Map<PropertyKey, unknown>();
  return new Proxy(remote, {
    get(target, name) {
      if (!methods.has(name)) methods.set(name, Reflect.get(target, name));
      return methods.get(name);
    },
  });
}

function revive(failure: Failure | Error): ArcadeError {
  if (failure instanceof ArcadeError) return failure;
  if (!(failure instanceof Error)) return errorOf(failure);
  const message = `the call could not be sent to the worker: ${failure.message}`;
  return new ArcadeError("bad-input", message, { cause: failure });
}
