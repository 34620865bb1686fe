// The Library page, as the menu and the site both show it.

import { button, row } from "../kit/controls.ts";
import { h, isComposing } from "../kit/dom.ts";
import type { Words } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import * as library from "../storage/library.ts";
import { CATEGORIES, type Category, type LibraryEntry, nameOf } from "../storage/library.ts";
import { refileOldRecords } from "../storage/score-files.ts";
import { settleWelcome } from "../storage/welcome.ts";
import { exportAll, exportEntry } from "./export.ts";
import { labelOf, viewOf } from "./labels.ts";
import { nameForm, startTyping } from "./name-form.ts";
import { persistRow, Safekeeping, type SafekeepingHost } from "./safekeeping.ts";
import { type Key, WORDS } from "./words.ts";

export interface LibraryHost extends SafekeepingHost {
  views: readonly GameView[];
  /** Shares a kept replay. */
  share(view: GameView, id: string): Promise<void>;
  /** How this thing is played, watched or edited from here, if it can be. */
  opener(entry: LibraryEntry, view: GameView): { label: string; open(): unknown } | undefined;
}

type Section = Category | "removed";

const FIRST_ROWS = 5;
const MORE_ROWS = 50;
const LONGEST_NAME = 200;

export class Library {
  readonly element = h("div", { class: "holdings", tabindex: "-1" });
  readonly #host: LibraryHost;
  readonly #words: Words<Key>;
  readonly #safekeeping: Safekeeping;
  readonly #sections = h("div", { class: "shelves" });
  readonly #status = h("div", { class: "row outcome", role: "status" });
  readonly #shown = new Map<Section, number>();

  constructor(host: LibraryHost) {
    const { store, phrasebook } = host;
    const words = phrasebook.words(WORDS);
    this.#host = host;
    this.#words = words;
    this.#safekeeping = new Safekeeping(host, () =>
      this.#attempt(() => exportAll(store, this.#words)),
    );
    this.element.append(this.#safekeeping.element, this.#sections, persistRow(host), this.#status);
    for (const view of host.views) settleWelcome(store, view);
    refileOldRecords(store);
    this.refresh();
    // A practice game, or one that scored nothing, may have left levels that nothing uses.
    library.deleteRemoved(store, []).catch(() => {});
    const stop = store.watch(({ type }) => {
      if (!this.element.isConnected) stop();
      else if (type === "refused") this.say(words("notKept"));
      // A name that is being typed is not swept away.
      else if (!this.#sections.querySelector("form")) this.refresh();
    });
  }

  /** The focus stays on the key that had it, if that is still there. */
  refresh(focusOn = this.#focused): void {
    const { store } = this.#host;
    const entries = library.listLibrary(store);
    const sections = [...CATEGORIES, "removed" as const].flatMap((name) => {
      const own = entries.filter(
        ({ category, removed }) => (removed ? "removed" : category) === name,
      );
      return own.length > 0 ? this.#section(name, own) : [];
    });
    if (store.status !== "ready")
      sections.unshift(h("p", { class: "due" }, this.#words("unreadable")));
    if (sections.length === 0) sections.push(h("p", {}, this.#words("emptyLibrary")));
    this.#safekeeping.refresh();
    this.#sections.replaceChildren(...sections);
    if (focusOn === undefined) return;
    const keys = [...this.#sections.querySelectorAll("button")];
    (keys.find(({ dataset }) => dataset.key === focusOn) ?? this.element).focus({
      preventScroll: true,
    });
  }

  /** Shows what became of the last action, with any keys that follow from it. */
  say(text: string, ...keys: HTMLElement[]): void {
    this.#status.replaceChildren(...(text ? [h("span", {}, text)] : []), ...keys);
    keys[0]?.focus({ preventScroll: true });
  }

  get #focused(): string | undefined {
    return this.#sections.querySelector<HTMLElement>("button:focus")?.dataset.key;
  }

  #section(name: Section, entries: LibraryEntry[]): HTMLElement {
    const words = this.#words;
    const shown = this.#shown.get(name) ?? FIRST_ROWS;
    const more = (): void => {
      this.#shown.set(name, shown + MORE_ROWS);
      this.refresh();
    };
    const hidden = entries.length - shown;
    return h(
      "section",
      {},
      h("h2", {}, words(`${name}Shelf`)),
      ...(name === "removed" ? [h("p", {}, words("aboutRemoved"))] : []),
      ...(name === "damaged" ? [h("p", {}, words("aboutDamaged"))] : []),
      h("ul", {}, ...entries.slice(0, shown).map((entry) => this.#row(entry))),
      row(
        hidden > 0 && button(words("showMore", { count: hidden }), more, { "data-key": name }),
        name === "removed" && button(words("deleteForGood"), () => this.#askToDelete(entries)),
      ),
    );
  }

  #row(entry: LibraryEntry): HTMLElement {
    const { store, views, opener } = this.#host;
    const words = this.#words;
    const view = viewOf(views, entry);
    const { title, detail } = labelOf(entry, view, this.#host);
    const key = (label: string, act: () => unknown): HTMLElement =>
      button(label, () => this.#attempt(act), {
        "aria-label": `${label}: ${title}`,
        "data-key": `${label} ${nameOf(entry)}`,
      });
    const way = view && opener(entry, view);
    const keys: HTMLElement = entry.removed
      ? row(key(words("bringBack"), () => this.#restore(entry)))
      : row(
          way && key(way.label, way.open),
          view &&
            entry.category === "replay" &&
            key(words("share"), () => this.#host.share(view, entry.id)),
          key(words("rename"), () => this.#askName(entry, keys)),
          key(words("exportOne"), () => exportEntry(store, entry, words)),
          key(words("removeOne"), () => this.#remove(entry, title)),
        );
    return h("li", {}, h("div", {}, h("b", {}, title), h("small", {}, detail)), keys);
  }

  #askName(entry: LibraryEntry, keys: HTMLElement): void {
    const words = this.#words;
    const done = (): void => this.refresh(`${words("rename")} ${nameOf(entry)}`);
    const field = { label: words("name"), confirm: words("keep"), longest: LONGEST_NAME };
    const form = nameForm({ ...field, value: entry.name ?? "" }, (name) => {
      // A set is chosen by its name, so it must have one.
      if (name || entry.category !== "set") library.rename(this.#host.store, entry, name);
      done();
    });
    form.onkeydown = (event) => {
      if (event.key !== "Escape" || isComposing(event)) return;
      event.preventDefault();
      done();
    };
    keys.replaceWith(form);
    startTyping(form);
  }

  #remove(entry: LibraryEntry, name: string): void {
    const words = this.#words;
    const count = library.remove(this.#host.store, entry);
    const withOthers = entry.category === "set" ? "removedWithReplays" : "removedWithItems";
    this.refresh();
    this.say(
      words(count > 0 ? withOthers : "removedOne", { name, count }),
      button(words("undoRemoval"), () => this.#restore(entry)),
    );
  }

  #restore(entry: LibraryEntry): void {
    library.restore(this.#host.store, entry);
    this.say("");
    this.refresh(`${this.#words("removeOne")} ${nameOf(entry)}`);
  }

  #askToDelete(entries: LibraryEntry[]): void {
    const words = this.#words;
    const done = (): void => {
      this.say("");
      this.refresh("");
    };
    const destroy = (): Promise<void> =>
      library.deleteRemoved(this.#host.store, entries).then(done);
    this.say(
      words("sureToDelete", { count: entries.length }),
      button(words("keepThem"), done),
      button(words("deleteThem"), () => this.#attempt(destroy)),
    );
  }

  async #attempt(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.say(this.#host.phrasebook.explain(error));
    }
  }
}
