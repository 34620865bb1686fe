type Container = Record<string, unknown> | unknown[];

/** Builds plain data from the calls that the core makes through `assembly/report.ts`. */
export class Report {
  readonly #stringAt: (address: number) => string;
  #open: Container[] = [];
  #append: (text: string) => void = () => {};

  constructor(stringAt: (address: number) => string) {
    this.#stringAt = stringAt;
  }

  readonly imports = {
    openObject: (key: number): void => this.#enter(key, {}),
    openList: (key: number): void => this.#enter(key, []),
    close: (): void => void this.#open.pop(),
    number: (key: number, value: number): void => void this.#put(key, value),
    flag: (key: number, value: number): void => void this.#put(key, value !== 0),
    absent: (key: number): void => void this.#put(key, null),
    text: (key: number, value: number): void => {
      const [container, name] = this.#put(key, this.#stringAt(value));
      this.#append = (text) => {
        container[name] += text;
      };
    },
    append: (charCode: number): void => this.#append(String.fromCharCode(charCode)),
  };

  /** Returns what the core reports while `ask` runs. */
  collect(ask: () => void): object {
    const root = {};
    this.#open = [root];
    ask();
    return root;
  }

  #enter(key: number, container: Container): void {
    this.#put(key, container);
    this.#open.push(container);
  }

  #put(key: number, value: unknown): [Record<string, unknown>, string] {
    const container = this.#open[this.#open.length - 1] as Record<string, unknown>;
    const name = Array.isArray(container) ? String(container.length) : this.#stringAt(key);
    container[name] = value;
    return [container, name];
  }
}
