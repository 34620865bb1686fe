import { type Remote, wrap } from "comlink";
import { ArcadeError } from "../../../worker/errors.ts";
import { browserThread } from "../../../worker/spawn/thread.ts";
import type { Bench } from "./worker.ts";
import BenchWorker from "./worker.ts?worker";

/** The page's worker. comlink alone would leave a call waiting for ever if it died. */
export class BenchThread {
  readonly #remote: Remote<Bench>;
  readonly #stop: () => void;
  readonly #waiting = new Set<(error: Error) => void>();
  #death: Error | undefined;

  constructor() {
    const died = (cause: string): void => this.#end(new ArcadeError("worker-failed", cause));
    const thread = browserThread(new BenchWorker(), died);
    this.#remote = wrap(thread.endpoint);
    this.#stop = thread.stop;
  }

  call<Answer>(ask: (bench: Remote<Bench>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#death) return reject(this.#death);
      this.#waiting.add(reject);
      ask(this.#remote)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  close(): void {
    this.#end(new ArcadeError("closed", "the worker is closed"));
  }

  #end(death: Error): void {
    this.#death ??= death;
    this.#stop();
    for (const reject of this.#waiting) reject(this.#death);
  }
}
