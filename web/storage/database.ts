// Texts by name in IndexedDB. A page reads a cache of them and queues its writes, so that neither
// has to wait. The cache is only ever trusted for showing: see `commit` in batch.ts.

import {
  abort,
  type Batch,
  beginWriting,
  coalesce,
  commit,
  sizeOf,
  type Transaction,
  tableFor,
} from "./batch.ts";
import { Connection, within } from "./connection.ts";
import { isTape, levelsNamedIn } from "./item.ts";
import { Journal } from "./journal.ts";
import type { Local } from "./local.ts";
import { MemoryDatabase, type StoreStatus } from "./memory-database.ts";

export type StoreEvent =
  /** These items were written, here or in another tab. */
  | { type: "changed"; names: readonly string[] }
  /** Anything may have changed: the page is back from Back, or the store was cleared or was late. */
  | { type: "reloaded" }
  /** The device would not take a write. The page keeps it, and tries again. */
  | { type: "refused" }
  /** What is stored could not be read. The page tries again. */
  | { type: "unreadable" };

/** The parts of a window that storage uses. A server that renders pages has none of them. */
export type StorageWindow = Partial<
  Pick<typeof globalThis, "addEventListener" | "document" | "BroadcastChannel">
>;

/** How long a transaction may take. A backup gets another millisecond for each kilobyte. */
const PATIENCE_MS = 4000;
const READ_PATIENCE_MS = 10_000;
/** Play waits for the first reading. */
const FIRST_READ_PATIENCE_MS = 3000;
const FIRST_RETRY_MS = 1000;
const SLOWEST_RETRY_MS = 30_000;

export class Database extends MemoryDatabase {
  override status: StoreStatus = "opening";
  readonly #name: string;
  readonly #window: StorageWindow;
  readonly #emit: (event: StoreEvent) => void;
  readonly #connection: Connection;
  readonly #journal: Journal;
  /** Tells the other tabs the names of what was written. */
  #channel: BroadcastChannel | undefined;
  /** What IndexedDB has not taken yet, oldest first. */
  #queue: Batch[] = [];
  /** The writes that are made with no `await` between them. */
  #gathering: Batch | undefined;
  /** These wait for the next retry, unless a later write joins them. */
  readonly #refused = new WeakSet<Batch>();
  #transaction: Transaction | undefined;
  #loading: Promise<boolean> | undefined;
  #flushing: Promise<boolean> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #retryMs = FIRST_RETRY_MS;
  /** The page is closing, or is frozen for Back. */
  #isAway = false;
  /** The page may have been shown something else than the database now holds. */
  #isOutdated = false;

  constructor(
    name: string,
    local: Local,
    window: StorageWindow,
    emit: (event: StoreEvent) => void,
  ) {
    super();
    this.#name = name;
    this.#window = window;
    this.#emit = emit;
    this.#journal = new Journal(local);
    this.#connection = new Connection(name, () => this.#reload());
  }

  override get(name: string): string | undefined {
    const batch = this.#queue.filter((it) => it.has(name)).pop();
    return batch ? batch.get(name)?.text : super.get(name);
  }

  override names(): string[] {
    const names = new Set(super.names());
    for (const [name, { text }] of this.#queue.flatMap((batch) => [...batch])) {
      if (text === undefined) names.delete(name);
      else names.add(name);
    }
    return [...names];
  }

  override set(name: string, text: string | undefined): void {
    const batch = this.#gathering ?? this.#beginBatch();
    const before = this.get(name);
    const seen = batch.get(name)?.seen ?? (before === undefined ? [] : [before]);
    const levels = new Map<string, string>();
    for (const list of levelsNamedIn(text)) {
      const known = this.get(list);
      if (known) levels.set(list, known);
    }
    // A tape is not in the cache to be seen, and never changes.
    batch.set(name, { text, levels, seen: isTape(name) ? undefined : seen });
  }

  /** Reads something that is not in the cache. It rejects if that cannot be done. */
  override async fetch(name: string): Promise<string | undefined> {
    if (this.#queue.some((batch) => batch.has(name))) return this.get(name);
    const database = await this.#connection.open();
    return within(READ_PATIENCE_MS, database.get(tableFor(name), name));
  }

  /** Reads everything afresh, and tries all that waits to be written. Returns whether it could read. */
  override load(): Promise<boolean> {
    this.#loading ??= this.#load().finally(() => {
      this.#loading = undefined;
      this.#retryIfNeeded();
    });
    return this.#loading;
  }

  /** Resolves to whether the writes that are under way have reached the device. */
  override settled(): Promise<boolean> {
    return this.#flushing ?? Promise.resolve(true);
  }

  /** A phone may end a hidden page with no further warning. */
  followVisibility(): void {
    if (this.#isHidden) this.#writeJournal();
    else if (this.status === "ready") void this.#finishJournal();
  }

  /** A frozen page would hold up the next with a transaction, and is dropped at a message. */
  leave(): void {
    this.#isAway = true;
    this.#writeJournal();
    abort(this.#transaction);
    this.#connection.close();
    this.#channel?.close();
    clearTimeout(this.#retry);
    this.#channel = this.#retry = undefined;
  }

  comeBack(): void {
    if (!this.#isAway) return;
    this.#isAway = false;
    const done = this.#journal.finishedElsewhere();
    this.#queue = this.#queue.filter((batch) => !done.some((name) => batch.has(name)));
    this.#journal.prune(this.#queue);
    this.#reload();
  }

  async #load(): Promise<boolean> {
    this.#listen();
    const was = this.status;
    try {
      const items = (await this.#connection.open()).transaction("items").store;
      const reading = Promise.all([items.getAllKeys(), items.getAll(), items.transaction.done]);
      const patience = was === "opening" ? FIRST_READ_PATIENCE_MS : READ_PATIENCE_MS;
      const [names, texts] = await within(patience, reading);
      this.cache = new Map(names.map((name, at) => [name as string, texts[at]]));
      this.status = "ready";
    } catch {
      this.#connection.close();
      this.status = "unreadable";
      this.#isOutdated = true;
    }
    await this.#finishJournal();
    if (this.status === "ready" && this.#isOutdated) {
      this.#isOutdated = false;
      this.#emit({ type: "reloaded" });
    }
    if (this.status === "unreadable" && was !== "unreadable") this.#emit({ type: "unreadable" });
    return this.status === "ready";
  }

  #reload(): void {
    this.#isOutdated = true;
    if (!this.#isAway) void this.load();
  }

  #retryIfNeeded(): void {
    const isWell = this.status !== "unreadable" && !this.#queue.some((it) => this.#refused.has(it));
    if (isWell) this.#retryMs = FIRST_RETRY_MS;
    if (isWell || this.#retry || this.#isAway) return;
    this.#retry = setTimeout(() => {
      this.#retry = undefined;
      void this.load();
    }, this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, SLOWEST_RETRY_MS);
  }

  #listen(): void {
    if (this.#channel || this.#isAway || !this.#window.BroadcastChannel) return;
    this.#channel = new this.#window.BroadcastChannel(this.#name);
    this.#channel.onmessage = ({ data }) => this.#readAgain(data).catch(() => this.#reload());
  }

  async #readAgain(names: string[]): Promise<void> {
    if (this.status === "unreadable") return;
    const items = (await this.#connection.open()).transaction("items").store;
    const reading = Promise.all(names.map((name) => items.get(name)));
    const [texts] = await Promise.all([reading, items.transaction.done]);
    for (const [at, name] of names.entries()) super.set(name, texts[at]);
    this.#emit({ type: "changed", names });
  }

  #beginBatch(): Batch {
    const batch: Batch = new Map();
    this.#gathering = batch;
    this.#queue.push(batch);
    queueMicrotask(() => {
      this.#gathering = undefined;
      if (this.#isAway || this.#isHidden) this.#writeJournal();
    });
    void this.#flushSoon("new");
    return batch;
  }

  /** One flush follows another, so one transaction is open at a time. */
  #flushSoon(which: "new" | "all"): Promise<boolean> {
    const flushing = this.settled().then(async (isSoFarStored) => {
      const isStored = await this.#flush(which);
      if (this.#flushing === flushing) this.#flushing = undefined;
      return isStored && isSoFarStored;
    });
    this.#flushing = flushing;
    return flushing;
  }

  /** Returns false if a batch has failed for the first time. A second failure is no news. */
  async #flush(which: "new" | "all"): Promise<boolean> {
    this.#gathering = undefined;
    this.#queue = coalesce(this.#queue);
    const fresh = this.#queue.filter((batch) => !this.#refused.has(batch));
    const written: Batch[] = [];
    for (const batch of which === "all" ? [...this.#queue] : fresh) {
      if (await this.#write(batch)) written.push(batch);
    }
    const isStored = fresh.every((batch) => written.includes(batch));
    this.#journal.prune(this.#queue);
    if (this.#isAway) return isStored;
    this.#retryIfNeeded();
    if (written.length > 0 || !isStored) this.isRefusing = !isStored;
    const names = written.flatMap((batch) => [...batch.keys()]);
    if (names.length > 0) this.#emit({ type: "changed", names });
    if (!isStored) this.#emit({ type: "refused" });
    return isStored;
  }

  async #write(batch: Batch): Promise<boolean> {
    try {
      if (this.#isAway || this.status === "unreadable") throw new Error("the database is closed");
      const database = await this.#connection.open();
      if (this.#isAway) return false;
      this.#transaction = beginWriting(database);
      const texts = await within(
        PATIENCE_MS + sizeOf(batch) / 1000,
        commit(this.#transaction, batch),
      );
      for (const [name, text] of texts) if (!isTape(name)) super.set(name, text);
      this.#queue = this.#queue.filter((it) => it !== batch);
      this.#channel?.postMessage([...texts.keys()].filter((name) => !isTape(name)));
      return true;
    } catch {
      abort(this.#transaction);
      this.#connection.close();
      this.#refused.add(batch);
      return false;
    }
  }

  get #isHidden(): boolean {
    return this.#window.document?.visibilityState === "hidden";
  }

  #writeJournal(): void {
    for (const batch of coalesce(this.#queue)) this.#journal.write(batch);
  }

  #finishJournal(): Promise<boolean> {
    this.#queue.unshift(...this.#journal.takeUp());
    return this.#flushSoon("all");
  }
}
