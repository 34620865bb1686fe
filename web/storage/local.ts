/** The part of `localStorage` under one prefix. It never throws, though storage be blocked or full. */
export class Local {
  /** With `false`, nothing reaches the device. */
  readonly #prefix: string | false;
  /** What could not be written lasts as long as the page does, or until another tab writes there. */
  readonly #unwritten = new Map<string, { text: string; over: string | undefined }>();

  constructor(prefix: string | false) {
    this.#prefix = prefix;
  }

  /** Whether the browser allows this page no storage at all, as in a sandboxed frame. */
  get isBlocked(): boolean {
    return this.#use(() => localStorage) === undefined;
  }

  get(name: string): string | undefined {
    const [stored, held] = [this.#read(name), this.#unwritten.get(name)];
    return held && held.over === stored ? held.text : stored;
  }

  names(): string[] {
    const prefix = this.#prefix as string;
    const keys = this.#use(() => Object.keys(localStorage)) ?? [];
    const ours = keys.filter((key) => key.startsWith(prefix));
    return [
      ...new Set([...ours.map((key) => key.slice(prefix.length)), ...this.#unwritten.keys()]),
    ];
  }

  /** Writes to the device, or not at all. */
  put(name: string, text: string): boolean {
    const written = this.#use(() => {
      localStorage.setItem(this.#prefix + name, text);
      this.#unwritten.delete(name);
      return true;
    });
    return written === true;
  }

  /** Keeps it for this page alone. */
  hold(name: string, text: string): void {
    this.#unwritten.set(name, { text, over: this.#read(name) });
  }

  remove(name: string): void {
    this.#unwritten.delete(name);
    this.#use(() => localStorage.removeItem(this.#prefix + name));
  }

  #read(name: string): string | undefined {
    return this.#use(() => localStorage.getItem(this.#prefix + name)) ?? undefined;
  }

  #use<Result>(use: () => Result): Result | undefined {
    try {
      return this.#prefix === false ? undefined : use();
    } catch {
      return undefined;
    }
  }
}
