import { ArcadeError } from "./errors.ts";

/** Owns a part of the core's memory until it is closed. */
export class Closable<Inner extends { close(): void }> {
  #inner: Inner | undefined;
  readonly #noun: string;
  readonly #onClose: () => void;

  constructor(noun: "game" | "kernel", inner: Inner, onClose: () => void) {
    this.#noun = noun;
    this.#inner = inner;
    this.#onClose = onClose;
  }

  close(): void {
    this.#inner?.close();
    this.#inner = undefined;
    this.#onClose();
  }

  protected get live(): Inner {
    if (!this.#inner) throw new ArcadeError("closed", `this ${this.#noun} is closed`);
    return this.#inner;
  }
}
