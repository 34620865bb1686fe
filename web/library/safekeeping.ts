// The top of the Library: how much is stored, how it could be lost, and what to do about that.

import { button, picker, row } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import { isBackupDue, lastBackupDate } from "../storage/backup-history.ts";
import { roomInUse } from "../storage/library.ts";
import type { Store } from "../storage/store.ts";
import { Describer } from "./describe.ts";
import { type Key, WORDS } from "./words.ts";

export interface SafekeepingHost {
  store: Store;
  phrasebook: Phrasebook;
  openFiles(files: File[]): void;
  /** Firefox prompts before it promises to keep a site's data, so nobody else's page may ask. */
  isOwnSite?: boolean;
}

export class Safekeeping {
  readonly element: HTMLElement;
  readonly #store: Store;
  readonly #words: Words<Key>;
  readonly #describer: Describer;
  readonly #room = h("p", { class: "room" });
  readonly #backup = h("p", { class: "last-backup" });

  constructor({ store, phrasebook, openFiles }: SafekeepingHost, exportAll: () => void) {
    const words = phrasebook.words(WORDS);
    this.#store = store;
    this.#words = words;
    this.#describer = new Describer(store, phrasebook);
    this.element = h(
      "section",
      {},
      this.#room,
      row(button(words("exportAll"), exportAll), picker(words("importAll"), openFiles)),
      this.#backup,
      h("p", { class: "warning" }, words(store.isLasting ? "mayBeCleared" : "notLasting")),
    );
  }

  refresh(): void {
    const [store, words] = [this.#store, this.#words];
    const [date, isDue] = [lastBackupDate(store), isBackupDue(store)];
    const last = date
      ? words("lastBackup", { date: this.#describer.date(date) })
      : words("noBackup");
    setText(this.#room, words("room", { size: this.#describer.size(roomInUse(store)) }));
    setText(this.#backup, isDue ? `${words("backupDue")} ${last}` : last);
    this.#backup.classList.toggle("due", isDue);
    this.#room.hidden = store.status !== "ready";
    this.#backup.hidden = this.#room.hidden || !store.isLasting;
  }
}

/** Lets the player ask the browser not to clear the site's data. */
export function persistRow({ phrasebook, isOwnSite }: SafekeepingHost): HTMLElement | string {
  // A page on plain http cannot ask.
  if (!isOwnSite || !navigator.storage) return "";
  const words = phrasebook.words(WORDS);
  const about = h("p", { class: "warning", "aria-live": "polite" }, words("aboutPersist"));
  const agreed = (): void => {
    setText(about, words("persisted"));
    ask.remove();
  };
  const ask = button(words("persist"), async () => {
    if (await navigator.storage.persist()) agreed();
    else setText(about, words("notPersisted"));
  });
  void navigator.storage.persisted().then((isPersisted) => isPersisted && agreed());
  return h("div", { class: "persist" }, about, ask);
}
