/** Only a store that is `ready` is known to lack what it does not list. */
export type StoreStatus = "opening" | "ready" | "unreadable";

/** Texts by name. By itself it serves a store that keeps nothing, and `Database` adds the device. */
export class MemoryDatabase {
  status: StoreStatus = "ready";
  /** Whether the last writes failed to reach the device. */
  isRefusing = false;
  protected cache = new Map<string, string>();

  get(name: string): string | undefined {
    return this.cache.get(name);
  }

  names(): string[] {
    return [...this.cache.keys()];
  }

  /** Without a text, the item is deleted. */
  set(name: string, text: string | undefined): void {
    if (text === undefined) this.cache.delete(name);
    else this.cache.set(name, text);
  }

  async fetch(name: string): Promise<string | undefined> {
    return this.get(name);
  }

  async load(): Promise<boolean> {
    return true;
  }

  async settled(): Promise<boolean> {
    return true;
  }
}
