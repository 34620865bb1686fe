// A device's localStorage and IndexedDB, and the pages that share them, for tests with no browser.

import "fake-indexeddb/auto";
import { forceCloseDatabase } from "fake-indexeddb";
import { vi } from "vitest";
import { abort } from "../../web/storage/batch.ts";
import { openStore } from "../../web/storage/open.ts";
import { PageStorage } from "../../web/storage/page-storage.ts";
import { Store } from "../../web/storage/store.ts";

/** Each device has a prefix of its own, so that they can share the two globals. */
const devices = new Map();
const ownerOf = (key) => devices.get(key.slice(0, key.indexOf(":") + 1));
const full = () => new DOMException("full", "QuotaExceededError");

const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  removeItem: (key) => ownerOf(key).takesWrite() && delete storage[key],
  setItem(key, text) {
    const device = ownerOf(key);
    if (device.isFull && text.length > (storage[key]?.length ?? 0)) throw full();
    if (!device.takesWrite()) return;
    storage[key] = text;
    for (const page of device.pages) page.later(() => page.fire("storage", { key }));
  },
});
vi.stubGlobal("localStorage", storage);

/** The requests and transactions that are under way. */
let busy = 0;
function track(target, ...ends) {
  busy++;
  for (const end of ends) target.addEventListener(end, () => busy--);
  return target;
}

const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (name, ...rest) {
  const device = ownerOf(name);
  if (device.opensToFail-- > 0) throw new DOMException("no connection", "UnknownError");
  if (device.opensToHang-- > 0) return new IDBOpenDBRequest();
  const request = track(open.call(this, name, ...rest), "success", "error");
  request.addEventListener("success", () => device.connections.push(request.result));
  return request;
};
const { transaction: begin } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...args) {
  const transaction = track(begin.apply(this, args), "complete", "abort");
  if (args[1] === "readwrite" && !ownerOf(this.name).takesWrite()) {
    queueMicrotask(() => abort(transaction));
  }
  return transaction;
};
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (text, ...rest) {
  const { isFull, largestText } = ownerOf(this.transaction.db.name);
  if (isFull || text.length > largestText) throw full();
  return put.call(this, text, ...rest);
};

const answerTo = (request) =>
  new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));

/** Waits until every page has written what it has to, and has heard of the others' writes. */
export async function quiet() {
  for (let calm = 0; calm < 4; calm = busy > 0 ? 0 : calm + 1) await new Promise(setImmediate);
}

/** Lets the fake clock run, and has the pages do all that they can in each second. */
export async function pass(seconds) {
  await quiet();
  for (let left = seconds; left > 0 && vi.getTimerCount() > 0; left--) {
    vi.advanceTimersByTime(1000);
    await quiet();
  }
}

/** Waits for `work` while the fake clock runs. */
export async function inTime(work) {
  let isDone = false;
  const end = () => {
    isDone = true;
  };
  work.then(end, end);
  while (!isDone) await pass(1);
  return work;
}

/** What storage sees of one page's window. */
class FakeWindow {
  document = { visibilityState: "visible" };
  channels = new Set();
  #listeners = [];
  /** What an idle tab has yet to hear. */
  #backlog;

  constructor(device) {
    const window = this;
    this.BroadcastChannel = class {
      constructor() {
        window.channels.add(this);
      }
      postMessage(data) {
        for (const page of device.pages) {
          if (page === window) continue;
          for (const channel of page.channels) page.later(() => channel.onmessage({ data }));
        }
      }
      close() {
        window.channels.delete(this);
      }
    };
  }

  addEventListener(type, listener) {
    this.#listeners.push([type, listener]);
  }

  fire(type, event = {}) {
    for (const [wanted, listener] of this.#listeners) if (wanted === type) listener(event);
  }

  later(task) {
    if (this.#backlog) this.#backlog.push(task);
    else setImmediate(task);
  }

  /** The tab goes out of sight, and the browser freezes it. */
  idle() {
    this.document.visibilityState = "hidden";
    this.fire("visibilitychange");
    this.#backlog ??= [];
  }

  /** The page closes, or goes to the back/forward cache. */
  leave() {
    this.fire("pagehide");
    this.idle();
  }

  /** Undoes either. */
  comeBack() {
    for (const task of this.#backlog ?? []) setImmediate(task);
    this.#backlog = undefined;
    this.document.visibilityState = "visible";
    this.fire("visibilitychange");
    this.fire("pageshow");
  }
}

/** Takes the items of its localStorage by name, as text or objects. It has no page open yet. */
export function closedDevice(items = {}) {
  const prefix = `device${devices.size}:`;
  const device = {
    prefix,
    isFull: false,
    /** IndexedDB has no room for a longer text. */
    largestText: Infinity,
    /** After this many more writes the power goes, and no other reaches the device. */
    writesLeft: Infinity,
    /** So many of the next calls of `indexedDB.open` fail, or never answer. */
    opensToFail: 0,
    opensToHang: 0,
    pages: new Set(),
    connections: [],
    takesWrite: () => device.writesLeft-- > 0,

    /** A store on a page of its own, with that page's `window`. */
    newPage() {
      const window = new FakeWindow(device);
      device.pages.add(window);
      return Object.assign(new Store(prefix, new PageStorage(window)), { window });
    },

    /** What is in its localStorage, as text by name. */
    local: () =>
      Object.fromEntries(
        Object.entries(storage)
          .filter(([key]) => key.startsWith(prefix))
          .map(([key, text]) => [key.slice(prefix.length), text]),
      ),

    setLocal(items) {
      for (const name of Object.keys(device.local())) delete storage[prefix + name];
      for (const [name, item] of Object.entries(items)) {
        storage[prefix + name] = typeof item === "string" ? item : JSON.stringify(item);
      }
    },

    /** Fills a device that has no database yet, with texts by name for each of its tables. */
    async setDatabase(tables) {
      const request = indexedDB.open(prefix, 1);
      request.onupgradeneeded = () => {
        for (const [name, texts] of Object.entries(tables)) {
          const table = request.result.createObjectStore(name);
          for (const [key, text] of Object.entries(texts)) table.put(text, key);
        }
      };
      (await answerTo(request)).close();
    },

    /** The browser ends every connection, as it does when its storage process dies. */
    disconnect() {
      for (const connection of device.connections.splice(0)) forceCloseDatabase(connection);
    },

    /** The player clears the site's data. */
    async clear() {
      device.setLocal({});
      await answerTo(indexedDB.deleteDatabase(prefix));
      await quiet();
    },

    /** The browser is killed. What it had last written of localStorage was `local`. */
    async crash(local = device.local()) {
      device.writesLeft = 0;
      for (const page of device.pages) page.leave();
      device.pages.clear();
      await quiet();
      device.setLocal(local);
      device.writesLeft = Infinity;
    },

    /** The store of a later visit. */
    async visit() {
      await quiet();
      const store = device.newPage();
      await openStore(store);
      return store;
    },

    /** Everything that a later visit would find, but for the tapes. */
    async texts() {
      const store = await device.visit();
      await quiet();
      const all = store.list().map((name) => [name, store.text(name)]);
      return { ...device.local(), ...Object.fromEntries(all) };
    },

    /** The first part of each item's name. */
    kinds: async () =>
      Object.keys(await device.texts())
        .map((name) => name.split(":")[0])
        .sort(),
  };
  devices.set(prefix, device);
  device.setLocal(items);
  return device;
}

/** A device with one page open, whose store is `store`. */
export async function deviceWith(items) {
  const device = closedDevice(items);
  return Object.assign(device, { store: await device.visit() });
}
