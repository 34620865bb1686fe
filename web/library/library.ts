// The Library page, as the menu and the site both show it.

import { button, picker, row } from "../kit/controls.ts";
import { h, isComposing } from "../kit/dom.ts";
import type { Phrasebook, Words } from "../kit/words.ts";
import type { GameView } from "../play/view.ts";
import * as library from "../storage/library.ts";
import { CATEGORIES, type Category, type LibraryEntry, nameOf } from "../storage/library.ts";
import type { Store } from "../storage/store.ts";
import { Describer } from "./describe.ts";
import { exportAll, exportThing } from "./export.ts";
import { labelOf, viewOf } from "./labels.ts";
import { nameForm, startTyping } from "./name-form.ts";
import { type Key, WORDS } from "./words.ts";

export interface LibraryHost {
  store: Store;
  phrasebook: Phrasebook;
  views: readonly GameView[];
  openFiles(files: File[]): void;
  /** How this thing is played, watched or edited from here, if it can be. */
  opener(thing: LibraryEntry, view: GameView): { label: string; open(): unknown } | undefined;
}

type Section = Category | "removed";

const FIRST_ROWS = 5;
const MORE_ROWS = 50;
const LONGEST_NAME = 200;

export class Library {
  readonly element = h("div", { class: "holdings", tabindex: "-1" });
  readonly #host: LibraryHost;
  readonly #words: Words<Key>;
  readonly #describer: Describer;
  readonly #room = h("p", { class: "room" });
  readonly #sections = h("div", { class: "shelves" });
  readonly #status = h("div", { class: "row outcome", role: "status" });
  readonly #shown = new Map<Section, number>();

  constructor(host: LibraryHost) {
    const { store, phrasebook } = host;
    const words = phrasebook.words(WORDS);
    this.#host = host;
    this.#words = words;
    this.#describer = new Describer(store, phrasebook);
    const warning = h(
      "p",
      { class: "warning" },
      words(store.isLasting ? "mayBeCleared" : "notLasting"),
    );
    this.element.append(
      this.#room,
      row(
        button(words("exportAll"), () => this.#attempt(() => exportAll(store))),
        picker(words("importAll"), host.openFiles),
      ),
      ...[warning, this.#sections, this.#status],
    );
    this.refresh();
    // A practice game, or one that scored nothing, may have left levels that nothing uses.
    void library.deleteRemoved(store, []);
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
    const things = library.listLibrary(store);
    const sections = [...CATEGORIES, "removed" as const].flatMap((name) => {
      const own = things.filter(
        ({ category, removed }) => (removed ? "removed" : category) === name,
      );
      return own.length > 0 ? this.#section(name, own) : [];
    });
    const size = this.#describer.size(library.roomInUse(store));
    this.#room.textContent = this.#words("room", { size });
    this.#sections.replaceChildren(
      ...(sections.length > 0 ? sections : [h("p", {}, this.#words("emptyLibrary"))]),
    );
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

  #section(name: Section, things: LibraryEntry[]): HTMLElement {
    const words = this.#words;
    const shown = this.#shown.get(name) ?? FIRST_ROWS;
    const more = (): void => {
      this.#shown.set(name, shown + MORE_ROWS);
      this.refresh();
    };
    const hidden = things.length - shown;
    return h(
      "section",
      {},
      h("h2", {}, words(`${name}Shelf`)),
      ...(name === "removed" ? [h("p", {}, words("aboutRemoved"))] : []),
      h("ul", {}, ...things.slice(0, shown).map((thing) => this.#row(thing))),
      row(
        hidden > 0 && button(words("showMore", { count: hidden }), more, { "data-key": name }),
        name === "removed" && button(words("deleteForGood"), () => this.#askToDelete(things)),
      ),
    );
  }

  #row(thing: LibraryEntry): HTMLElement {
    const { store, views, opener } = this.#host;
    const words = this.#words;
    const view = viewOf(views, thing);
    const { title, detail } = labelOf(thing, view, this.#host);
    const key = (label: string, act: () => unknown): HTMLElement =>
      button(label, () => this.#attempt(act), {
        "aria-label": `${label}: ${title}`,
        "data-key": `${label} ${nameOf(thing)}`,
      });
    const way = view && opener(thing, view);
    const keys: HTMLElement = thing.removed
      ? row(key(words("bringBack"), () => this.#restore(thing)))
      : row(
          way && key(way.label, way.open),
          key(words("rename"), () => this.#askName(thing, keys)),
          key(words("exportOne"), () => exportThing(store, thing)),
          key(words("removeOne"), () => this.#remove(thing, title)),
        );
    return h("li", {}, h("div", {}, h("b", {}, title), h("small", {}, detail)), keys);
  }

  #askName(thing: LibraryEntry, keys: HTMLElement): void {
    const words = this.#words;
    const done = (): void => this.refresh(`${words("rename")} ${nameOf(thing)}`);
    const field = { label: words("name"), confirm: words("keep"), longest: LONGEST_NAME };
    const form = nameForm({ ...field, value: thing.name ?? "" }, (name) => {
      // A set is chosen by its name, so it must have one.
      if (name || thing.category !== "set") library.rename(this.#host.store, thing, name);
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

  #remove(thing: LibraryEntry, name: string): void {
    const words = this.#words;
    const count = library.remove(this.#host.store, thing).length - 1;
    this.refresh();
    this.say(
      words(count > 0 ? "removedWithReplays" : "removedOne", { name, count }),
      button(words("undoRemoval"), () => this.#restore(thing)),
    );
  }

  #restore(thing: LibraryEntry): void {
    library.restore(this.#host.store, thing);
    this.say("");
    this.refresh(`${this.#words("removeOne")} ${nameOf(thing)}`);
  }

  #askToDelete(things: LibraryEntry[]): void {
    const words = this.#words;
    const done = (): void => {
      this.say("");
      this.refresh("");
    };
    const destroy = (): Promise<void> => library.deleteRemoved(this.#host.store, things).then(done);
    this.say(
      words("sureToDelete", { count: things.length }),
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
