import type { Handheld } from "../case/handheld.ts";
import type { CommonKey } from "../kit/common-words.ts";
import controlsCss from "../kit/controls.css?inline";
import { button } from "../kit/controls.ts";
import { h, isComposing } from "../kit/dom.ts";
import { closeOnBack } from "../kit/history.ts";
import { adoptStyles } from "../kit/styles.ts";
import libraryCss from "../library/library.css?inline";
import type { Play } from "../play/play.ts";
import type { StoredSave } from "../storage/saves.ts";
import type { Context, MenuHost } from "./context.ts";
import { gamePage } from "./game-page.ts";
import { helpPage } from "./help-page.ts";
import { libraryPage } from "./library-page.ts";
import mapCss from "./map.css?inline";
import { mapPage } from "./map-page.ts";
import css from "./menu.css?inline";
import { loadPage, savePage, savesPage } from "./save-pages.ts";
import { namePage, scoresPage } from "./scores-page.ts";
import { settingsPage } from "./settings-page.ts";
import shelfCss from "./shelf.css?inline";
import { shelfPage } from "./shelf-page.ts";
import { type Key, WORDS } from "./words.ts";

const PAGES = {
  game: gamePage,
  help: helpPage,
  scores: scoresPage,
  settings: settingsPage,
  library: libraryPage,
  name: namePage,
  load: loadPage,
  save: savePage,
  saves: savesPage,
  map: mapPage,
  shelf: shelfPage,
} satisfies Record<string, (context: Context) => Node[]>;

export type Page = keyof typeof PAGES;

const TABS: Page[] = ["game", "help", "scores", "library", "settings"];

function titleOf(page: Page): Key | CommonKey {
  return page === "save" ? "save" : page === "saves" ? "savedGames" : `${page}Page`;
}

/** A sheet over the case. It is set in the page's own pixels, so it reads at any size of case. */
export class Menu {
  readonly #handheld: Handheld;
  readonly #play: Play;
  readonly #host: MenuHost;
  readonly #sheet = h("div", { class: "sheet", role: "dialog", tabindex: "-1" });
  readonly #cover = h("div", { class: "cover" }, this.#sheet);
  #page: Page = "game";
  #save: StoredSave | undefined;

  constructor(handheld: Handheld, play: Play, host: MenuHost) {
    this.#handheld = handheld;
    this.#play = play;
    this.#host = host;
    adoptStyles(
      handheld.frame.getRootNode() as ShadowRoot,
      controlsCss + css + libraryCss + mapCss + shelfCss,
    );
    this.#cover.onkeydown = (event) => {
      if (event.key === "Escape" && !event.defaultPrevented && !isComposing(event)) this.close();
    };
    // A press beside the sheet must not take the focus, and so the keys, from it.
    this.#cover.onmousedown = (event) => {
      if (event.target === this.#cover) event.preventDefault();
    };
    this.#cover.onclick = ({ target }) => {
      // The name box opens by itself, perhaps under a finger that is still firing.
      if (target === this.#cover && this.#page !== "name") this.close();
    };
  }

  open(page: Page = "game"): void {
    const { frame, body, focused } = this.#handheld;
    this.#page = page;
    if (!this.#cover.isConnected) frame.append(this.#cover);
    closeOnBack(this.#cover, () => this.close());
    body.inert = true;
    this.#sheet.replaceChildren();
    this.refresh();
    // A game that ends while the visitor types elsewhere must not take the keyboard from them.
    if (!focused && page === "name") return;
    const first = this.#sheet.querySelector<HTMLElement>("[data-first], [aria-current]");
    (first ?? this.#sheet).focus({ preventScroll: true });
    if (first instanceof HTMLInputElement) first.select();
  }

  askToLoad(save: StoredSave): void {
    this.#save = save;
    this.open("load");
  }

  refresh(): void {
    const [host, play] = [this.#host, this.#play];
    const { loaded: game, scores } = play;
    if (!this.#cover.isConnected || !game || !scores) return;
    const words = host.phrasebook.words(WORDS);
    const context: Context = { host, play, game, scores, words, sheet: this, save: this.#save };
    const tabs = TABS.map((page) =>
      button(
        words(titleOf(page)),
        () => this.open(page),
        page === this.#page ? { "aria-current": "page" } : {},
      ),
    );
    const isTabbed = TABS.includes(this.#page);
    const title = words(titleOf(this.#page));
    const close = button("×", () => this.close(), { class: "close", "aria-label": words("close") });
    const goBack = this.#notePlace();
    this.#sheet.classList.toggle("tabbed", isTabbed);
    this.#sheet.setAttribute("aria-label", title);
    this.#sheet.replaceChildren(
      h(
        "div",
        { class: "tabs" },
        h("div", { class: "tab-list" }, ...(isTabbed ? tabs : [h("h2", {}, title)])),
        close,
      ),
      h("div", { class: "page controls", tabindex: "0" }, ...PAGES[this.#page](context)),
    );
    goBack();
  }

  close(): void {
    if (!this.#cover.isConnected) return;
    const handheld = this.#handheld;
    this.#cover.remove();
    this.#save = undefined;
    handheld.body.inert = false;
    handheld.focus();
    this.#play.refresh();
  }

  /** Returns the way back to the control and the lines that the player is at, once they are redrawn. */
  #notePlace(): () => void {
    const sheet = this.#sheet;
    const controls = () => [...sheet.querySelectorAll<HTMLElement>("button, input, select")];
    const hadFocus = sheet.matches(":focus-within");
    const at = controls().findIndex((control) => control.matches(":focus"));
    const top = sheet.querySelector(".page")?.scrollTop ?? 0;
    return () => {
      sheet.querySelector(".page")?.scrollTo({ top });
      if (hadFocus) sheet.focus({ preventScroll: true });
      controls()[at]?.focus({ preventScroll: true });
    };
  }
}
