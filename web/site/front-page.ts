import "./pages.css";
import "./front-page.css";
import { followTheClock } from "../challenge/calendar.ts";
import { standingToday } from "../challenge/daily.ts";
import { WORDS as DAILY_WORDS } from "../challenge/words.ts";
import type { Arcade } from "../element/index.ts";
import { h, setText } from "../kit/dom.ts";
import { listenToDrops } from "../kit/drop.ts";
import { FINISHES, nameOfFinish, tokensOf } from "../kit/finishes.ts";
import { Scope } from "../kit/scope.ts";
import { languageSwitch } from "../page/language-switch.ts";
import { chosenLook, language, linkTo, phrasebook, store } from "../page/visitor.ts";
import { wordmark } from "../page/wordmark.ts";
import type { GameView } from "../play/view.ts";
import { isBackupDue } from "../storage/backup-history.ts";
import { tableOf } from "../storage/config.ts";
import { openStore } from "../storage/open.ts";
import { readBest } from "../storage/score-board.ts";
import { changeSettings, type Settings } from "../storage/settings.ts";
import { welcomingConfig } from "../storage/welcome.ts";
import { loadFeaturedViews, mount } from "./arcade.ts";
import { reloadOnComeback } from "./comebacks.ts";
import { openInGame } from "./dropped-files.ts";
import { WORDS } from "./front-words.ts";

const words = phrasebook.words(WORDS);

/** Offers the games, each playing its demo. `notice` says why the visitor has landed here. */
export async function showFrontPage(notice?: string): Promise<void> {
  const [views] = await Promise.all([loadFeaturedViews(), openStore(store)]);
  const demos: Arcade[] = [];
  const cards = views.map((view) => {
    const tube = h("div", { class: "demo", inert: "" });
    demos.push(
      mount(tube, { game: view.name, bare: true, lang: language, storage: false, welcome: true }),
    );
    return card(view, tube);
  });
  const dress = (): void => {
    const look = chosenLook();
    document.documentElement.style.setProperty("--light", tokensOf(look.finish).light);
    for (const demo of demos) demo.update(look);
  };
  dress();
  // The visitor has most likely been playing, and has new scores.
  reloadOnComeback();
  document.body.className = "front-page";
  document.body.replaceChildren(
    h("header", {}, h("h1", {}, wordmark(words("title"))), h("p", {}, words("tagline"))),
    h(
      "main",
      {},
      ...(notice ? [h("p", { class: "notice", role: "alert" }, notice)] : []),
      h("div", { class: "cards" }, ...cards),
      makersDoor(),
      workshopDoors(views),
      libraryDoor(),
      lookPicker((change) => {
        changeSettings(store, change);
        dress();
      }),
    ),
    h(
      "footer",
      {},
      h("a", { class: "aside", href: linkTo("bench") }, words("benchmark")),
      languageSwitch(),
      h("p", {}, words("dropHint")),
      h("p", {}, words("footer")),
    ),
  );

  const drops = new Scope();
  listenToDrops(drops, document, (brought) => {
    drops.close();
    openInGame(views, brought);
  });
}

function card(view: GameView, tube: HTMLElement): HTMLElement {
  const own = phrasebook.words(view.words);
  const best = h("small");
  const showBest = (): void => {
    const { score } = readBest(store, tableOf(view, welcomingConfig(store, view)));
    setText(best, score > 0 ? words("bestScore", { score }) : "");
    best.hidden = score === 0;
  };
  showBest();
  store.watch(showBest);
  const about = h(
    "div",
    { class: "about" },
    h("h2", {}, wordmark(own(view.captions.name))),
    h("p", {}, own(view.captions.blurb)),
    h("span", { class: "play main" }, words("play")),
    best,
  );
  const play = h("a", { class: "card", href: linkTo(`game=${view.name}`) }, tube, about);
  return h("div", { class: "game" }, play, dailyDoor(view));
}

function dailyDoor({ name, words: table, captions }: GameView): HTMLElement {
  const own = phrasebook.words(DAILY_WORDS);
  const standing = h("small");
  const show = (): void => setText(standing, standingToday(store, name, own));
  show();
  store.watch(show);
  followTheClock(show);
  const game = h("span", { class: "unseen" }, `${phrasebook.words(table)(captions.name)}: `);
  const href = `${linkTo(`game=${name}`)}#challenge=daily`;
  return h("a", { class: "daily", href }, game, own("daily"), " ", standing);
}

function makersDoor(): HTMLElement {
  const door = h("a", { href: linkTo("make") }, words("make"));
  return h("div", { class: "doors" }, h("p", {}, words("makeBlurb")), door);
}

function workshopDoors(views: GameView[]): HTMLElement {
  const doors = views.flatMap(({ workshop, words }) =>
    workshop
      ? h(
          "a",
          { href: linkTo(`workshop=${workshop.name}`) },
          phrasebook.words(words)(workshop.door),
        )
      : [],
  );
  return h("div", { class: "doors" }, h("p", {}, words("invitation")), ...doors);
}

function libraryDoor(): HTMLElement {
  const about = h("p");
  const show = (): void => setText(about, words(libraryAdvice()));
  show();
  store.watch(show);
  return h("div", { class: "doors" }, about, h("a", { href: linkTo("library") }, words("library")));
}

/** It warns where the browser is likeliest to lose a player's things, or to have none of them. */
function libraryAdvice(): Parameters<typeof words>[0] {
  if (store.status !== "ready") return "unreadable";
  const isEmpty = ["game:", "set:", "save:", "draft:"].every((it) => store.list(it).length === 0);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled && isEmpty) return "startsEmpty";
  if (!isInstalled && !isEmpty && navigator.vendor.startsWith("Apple")) return "safariClears";
  return isBackupDue(store) ? "timeForBackup" : "libraryBlurb";
}

function lookPicker(choose: (change: Settings) => void): HTMLElement {
  const chosen = chosenLook();
  const swatches = FINISHES.map((finish) => {
    const name = nameOfFinish(finish);
    const swatch = h("input", { type: "radio", name: "finish", title: name, "aria-label": name });
    for (const [token, colour] of Object.entries(tokensOf(finish))) {
      swatch.style.setProperty(`--${token}`, colour);
    }
    swatch.checked = finish === chosen.finish;
    swatch.onchange = () => choose({ finish });
    return swatch;
  });
  const glow = h("input", { type: "checkbox" });
  glow.checked = chosen.volume === "full";
  glow.onchange = () => choose({ volume: glow.checked ? "full" : "quiet" });
  const legend = h("legend", {}, words("finish"));
  return h("fieldset", {}, legend, ...swatches, h("label", {}, glow, words("glow")));
}
