import type { ArcadeError } from "../../common/base/errors.ts";

/** The `ready` promise. It stays the same until it settles, however many loads that takes. */
export class Readiness {
  promise!: Promise<void>;
  #settle: { resolve(): void; reject(error: ArcadeError): void } | undefined;

  constructor() {
    this.expect();
  }

  expect(): void {
    if (this.#settle) return;
    this.promise = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The case shows the error itself, so a page need not listen.
    this.promise.catch(() => {});
  }

  settle(error?: ArcadeError): void {
    if (error) this.#settle?.reject(error);
    else this.#settle?.resolve();
    this.#settle = undefined;
  }
}
