import type { Database } from "./database.ts";
import { type Collection, type Found, type ItemKey, parseItem } from "./item.ts";
import type { Local } from "./local.ts";
import { type Area, Page, type StoreEvent } from "./page.ts";

const USUAL_PREFIX = "phosphor-arcade:";
const DAMAGED = ":damaged";
/** The kinds of item that are in IndexedDB. The rest are in localStorage, and need no `open`. */
const BULK = /^(game|scores|levels|set|save|spent|replay|tape|draft):/;
/** The items that the first release kept in localStorage, and this one does not. */
const OUTDATED = /^((best|scores|replay|save|set|current|draft):|spent$)/;
/** Some browsers never answer. Play then starts without what is stored, which stays as it is. */
const PATIENCE_MS = 10_000;

const THIS_PAGE = new Page(globalThis);

/** Each thing has a name of its own, so that two tabs seldom write to the same one. */
export class Store {
  readonly #page: Page;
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

  get area(): Area {
    return this.#page.area(this.#prefix);
  }

  /** With `false`, nothing reaches the device. */
  moveTo(prefix: string | false = USUAL_PREFIX): void {
    this.#prefix = prefix;
  }

  /** A store that stays where this one is now, for work that ends later. */
  pinned(): Store {
    return new Store(this.#prefix, this.#page);
  }

  /** Reads what is in IndexedDB, and moves the first release's items there. It never rejects. */
  open(): Promise<void> {
    const store = this.pinned();
    store.area.opening ??= new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      store.#load().then(() => resolve(clearTimeout(timer)));
    });
    return store.area.opening;
  }

  /** Resolves to whether the writes to IndexedDB that are under way have reached the device. */
  settled(): Promise<boolean> {
    return this.area.database.settled();
  }

  /** Returns the way to stop. */
  watch(watcher: (news: StoreEvent) => void): () => void {
    this.#page.watchers.add(watcher);
    return () => void this.#page.watchers.delete(watcher);
  }

  /** It also hears of what was set aside before anyone was listening. */
  reportDamage(listener = this.#onDamage): void {
    this.#onDamage = listener;
    if (listener) for (const name of this.#page.damaged.splice(0)) listener(name);
  }

  /** The value is shared with other readers, and must not be changed. */
  read<Value extends object>(kept: ItemKey<Value>): Value | undefined {
    const found = this.#parseItem(kept);
    if (found.state === "damaged") this.setAside(kept.name);
    return found.state === "good" ? found.value : undefined;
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
    return this.#placeOf(name).get(name);
  }

  /**
   * Returns false if the device has refused it, or has newer data, which is left alone. IndexedDB
   * answers later: see `settled`. Either way, the page can read it back for as long as it lasts.
   */
  write<Value extends object>(kept: ItemKey<Value>, value: Value): boolean {
    const { name, version } = kept;
    const text = JSON.stringify({ version, ...value });
    const place = this.#placeOf(name);
    const { written } = this.area;
    const isOwn = written.has(name) && written.get(name) === place.get(name);
    const state = isOwn ? "good" : this.#parseItem(kept).state;
    const isFree = state === "damaged" ? this.setAside(name) : state !== "newer";
    if (!isFree && place === this.area.local) place.hold(name, text);
    if (isFree && place === this.area.local) written.set(name, text);
    return isFree && place.set(name, text);
  }

  remove(name: string): void {
    const place = this.#placeOf(name);
    this.area.verdicts.delete(name);
    this.area.written.delete(name);
    place.remove(name);
  }

  /** What follows `start` in each name that begins with it. */
  list(start: string): string[] {
    return this.#placeOf(start)
      .names()
      .filter((name) => name.startsWith(start) && !name.endsWith(DAMAGED))
      .map((name) => name.slice(start.length))
      .sort();
  }

  /** The first release's items that have not moved yet. */
  outdated(): string[] {
    return this.area.local.names().filter((it) => OUTDATED.test(it) && !it.endsWith(DAMAGED));
  }

  /** Moves a damaged item to a name of its own. If there is no room for that, it stays. */
  setAside(name: string, place = this.#placeOf(name)): boolean {
    const { local } = this.area;
    const aside = name + (place.get(name + DAMAGED) ? `:${Date.now()}` : "") + DAMAGED;
    const text = place.get(name) as string;
    if (!(place === local ? local.put(aside, text) : place.set(aside, text))) return false;
    place.remove(name);
    this.#page.damaged.push(name);
    this.reportDamage();
    return true;
  }

  async #load(): Promise<void> {
    await this.area.database.load();
    if (this.outdated().length === 0) return;
    // If it cannot be done now, the items stay where they are until the next visit.
    await import("./migration.ts").then(({ migrate }) => migrate(this)).catch(() => {});
  }

  #placeOf(name: string): Local | Database {
    return BULK.test(name) ? this.area.database : this.area.local;
  }

  #parseItem<Value extends object>(kept: ItemKey<Value>): Found<Value> {
    const { name, schema } = kept;
    const { verdicts } = this.area;
    const text = this.text(name);
    const last = verdicts.get(name);
    if (last && last.text === text && last.schema === schema) return last.found as Found<Value>;
    const found = parseItem(kept, text);
    if (text !== undefined) verdicts.set(name, { text, schema, found });
    return found;
  }
}
