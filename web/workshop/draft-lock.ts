// Lets a tab find out whether another has a draft on its grid, even one that is frozen.

/** Web Locks need a secure context. On plain http, every draft may be open somewhere. */
const locks = (): LockManager | undefined => navigator.locks;

export class DraftLock {
  #name: string | undefined;
  #letGo: (() => void) | undefined;
  /** Resolves when every lock that this tab has let go of is free. */
  #released: Promise<unknown> | undefined;
  #held: Promise<unknown> | undefined;

  constructor() {
    // A page that waits for Back is no longer open, and a lock would keep it out of that cache.
    globalThis.addEventListener?.("pagehide", () => this.#release());
    globalThis.addEventListener?.("pageshow", () => this.#name && this.hold(this.#name));
  }

  /** Takes the place of the last. */
  hold(name: string): void {
    this.#release();
    this.#name = name;
    const until = new Promise<void>((resolve) => {
      this.#letGo = resolve;
    });
    // A browser that blocks storage refuses locks too.
    this.#held = locks()
      ?.request(name, { mode: "shared" }, () => until)
      .catch(() => {});
  }

  /** Whether it is sure that no tab holds this name. */
  async isFree(name: string): Promise<boolean> {
    await this.#released;
    const asking = locks()?.request(name, { ifAvailable: true }, (lock) => lock !== null);
    return (await asking?.catch(() => false)) ?? false;
  }

  #release(): void {
    this.#letGo?.();
    this.#released = Promise.all([this.#released, this.#held]);
  }
}
