import { asDamaged } from "./damaged.ts";
import type { StoreEvent } from "./database.ts";
import { type Collection, type ItemKey, isTape, type Parsed, parseItem } from "./item.ts";
import type { Local } from "./local.ts";
import type { StoreStatus } from "./memory-database.ts";
import { type Namespace, PageStorage, SETTINGS_NAME } from "./page-storage.ts";

export type { StoreEvent };

const USUAL_PREFIX = "phosphor-arcade:";

const THIS_PAGE = new PageStorage(globalThis);

/**
 * Reads and writes a player's items. Open it with `openStore` first. All the writes that are made
 * with no `await` between them are one transaction.
 */
export class Store {
  readonly #page: PageStorage;
  #prefix: string | false = USUAL_PREFIX;
  #onDamage: ((name: string) => void) | undefined;

  constructor(prefix?: string | false, page = THIS_PAGE) {
    this.#page = page;
    this.moveTo(prefix);
  }

  /** Whether it outlives the page. */
  get isLasting(): boolean {
    return this.#prefix !== false;
  }

  get status(): StoreStatus {
    return this.#namespace.database.status;
  }

  /** Whether the last writes failed to reach the device. */
  get isRefusing(): boolean {
    return this.#namespace.database.isRefusing;
  }

  /** The games in progress that are open on this page, and the autosave slots of its elements. */
  get claims(): Set<string> {
    return this.#namespace.claims;
  }

  /** Its part of localStorage, where earlier releases have left items. */
  get local(): Local {
    return this.#namespace.local;
  }

  /** With `false`, nothing reaches the device. */
  moveTo(prefix: string | false = USUAL_PREFIX): void {
    this.#prefix = prefix;
  }

  /** A store that stays where this one is now, for work that ends later. */
  pinned(): Store {
    return new Store(this.#prefix, this.#page);
  }

  /** Reads everything from the device again. It resolves to false, and soon, if it cannot. */
  refresh(): Promise<boolean> {
    return this.#namespace.database.load();
  }

  /** Resolves to whether the writes that are under way have reached the device. It never hangs. */
  settled(): Promise<boolean> {
    return this.#namespace.database.settled();
  }

  /** Returns the way to stop. */
  watch(watcher: (event: StoreEvent) => void): () => void {
    this.#page.watchers.add(watcher);
    return () => void this.#page.watchers.delete(watcher);
  }

  /** It also hears of what was set aside before anyone was listening. */
  reportDamage(listener = this.#onDamage): void {
    this.#onDamage = listener;
    if (listener) for (const name of this.#page.damaged.splice(0)) listener(name);
  }

  /** The value is shared with other readers, and must not be changed. */
  read<Value extends object>(key: ItemKey<Value>): Value | undefined {
    const parsed = this.#parse(key);
    if (parsed.state === "damaged") this.setAside(key.name, parsed.text);
    return parsed.state === "good" ? parsed.value : undefined;
  }

  /** Reads the items of a collection whose ids begin with `start`. */
  readAll<Value extends object>(
    collection: Collection<Value>,
    start = "",
  ): (Value & { id: string })[] {
    return this.list(collection(start).name).flatMap((rest) => {
      const value = this.read(collection(start + rest));
      return value ? { ...value, id: start + rest } : [];
    });
  }

  /** An item as it is stored, of whatever version. */
  text(name: string): string | undefined {
    return name === SETTINGS_NAME ? this.local.get(name) : this.#namespace.database.get(name);
  }

  /** As `text`, but also for a tape. It rejects if the device cannot be read. */
  async fetchText(name: string): Promise<string | undefined> {
    return isTape(name) ? this.#namespace.database.fetch(name) : this.text(name);
  }

  /**
   * Returns false if it is refused at once, as it is by an item from a later release. IndexedDB
   * answers later: see `settled`. Whatever it answers, this page can read the value back.
   */
  write<Value extends object>(key: ItemKey<Value>, value: Value): boolean {
    const { name, version } = key;
    const text = JSON.stringify({ version, ...value });
    const before = this.#parse(key);
    if (before.state === "damaged") this.setAside(name, before.text);
    const isFree = before.state !== "newer";
    if (name !== SETTINGS_NAME) {
      if (isFree) this.#namespace.database.set(name, text);
      return isFree;
    }
    if (isFree && this.local.put(name, text)) return true;
    this.local.hold(name, text);
    return false;
  }

  remove(name: string): void {
    this.#namespace.parsed.delete(name);
    if (name === SETTINGS_NAME) this.local.remove(name);
    else this.#namespace.database.set(name, undefined);
  }

  /** What follows `start` in each name that begins with it. */
  list(start = ""): string[] {
    const settings = this.text(SETTINGS_NAME) === undefined ? [] : [SETTINGS_NAME];
    return [...settings, ...this.#namespace.database.names()]
      .filter((name) => name.startsWith(start))
      .map((name) => name.slice(start.length))
      .sort();
  }

  /** Moves a damaged item to where the Library lists it. */
  setAside(name: string, text: string): void {
    const [key, item] = asDamaged(name, text);
    const isNews = this.text(key.name) === undefined;
    if (isNews) this.write(key, item);
    if (name !== SETTINGS_NAME) this.remove(name);
    // The settings are not in the same transaction as their copy, so they must wait for it.
    else if (isNews) {
      const { local } = this;
      void this.settled().then(
        (isKept) => isKept && local.get(name) === text && local.remove(name),
      );
    }
    if (isNews) this.#page.damaged.push(name);
    this.reportDamage();
  }

  get #namespace(): Namespace {
    return this.#page.namespace(this.#prefix);
  }

  #parse<Value extends object>(key: ItemKey<Value>): Parsed<Value> {
    const { name, schema } = key;
    const { parsed } = this.#namespace;
    const text = this.text(name);
    const last = parsed.get(name);
    if (last && last.text === text && last.schema === schema) return last.result as Parsed<Value>;
    const result = parseItem(key, text);
    if (text !== undefined) parsed.set(name, { text, schema, result });
    return result;
  }
}
