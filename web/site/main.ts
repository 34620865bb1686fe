// Chooses the page. All but the game's are fetched on demand, so that a game loads quickly.

import { messageOf } from "../../common/base/errors.ts";
import { lazily } from "../../common/base/lazily.ts";
import { withPads } from "../input/gamepads.ts";
import { guardDoubleTaps } from "../kit/double-taps.ts";
import { followHistory } from "../kit/history.ts";
import { type Dictionary, fetchLanguage } from "../kit/languages.ts";
import { Scope } from "../kit/scope.ts";
import { withRetryDialog } from "../page/retry-dialog.ts";
import { language, phrasebook } from "../page/visitor.ts";
import { linkedChallenge, mendAddress, optionsOf } from "./address.ts";
import { reloadOnNewSettings } from "./comebacks.ts";
import { showGamePage } from "./game-page.ts";
import { keepOffline } from "./offline.ts";
import { prefetchGame } from "./prefetch.ts";
import { WORDS } from "./words.ts";

document.getElementById("too-old")?.remove();
followHistory();
mendAddress();
const query = new URLSearchParams(location.search);

const isLevelLink = (): boolean => location.hash.startsWith("#level=");

const SITE_FILES = import.meta.glob<Dictionary>("../languages/*/site.ts", { import: "dictionary" });

/** Pages look their words up as they load, so the words must come first. */
const fetchSiteWords = (): Promise<unknown> =>
  Promise.all([fetchLanguage(language), fetchLanguage(language, SITE_FILES)]);

async function showFrontPage(notice?: string): Promise<void> {
  await fetchSiteWords();
  await (await lazily("the page", () => import("./front-page.ts"))).showFrontPage(notice);
}

/** Keys that are typed while it loads are kept for it. */
async function showWorkshop(kind: string): Promise<void> {
  const typed: KeyboardEvent[] = [];
  window.onkeydown = (event) => void typed.push(event);
  await fetchSiteWords();
  await (await lazily("the page", () => import("./workshop-page.ts"))).showWorkshopPage(kind);
  window.onkeydown = null;
  for (const event of typed) document.body.dispatchEvent(new KeyboardEvent("keydown", event));
}

async function showGame(): Promise<void> {
  const scope = new Scope();
  try {
    const [{ options, refusal }] = await Promise.all([
      linkedChallenge(),
      prefetchGame(scope, query.get("game")),
      fetchLanguage(language),
    ]);
    // The case says what was wrong with a link as it does for a file, over the usual game.
    showGamePage(Object.assign(optionsOf(query), options), refusal && Promise.reject(refusal));
  } finally {
    scope.close();
  }
}

async function showPage(): Promise<void> {
  const workshop = query.get("workshop");
  if (query.has("game") && !isLevelLink()) return showGame();
  if (workshop !== null && !isLevelLink()) return showWorkshop(workshop);
  await fetchSiteWords();
  if (isLevelLink())
    return (await lazily("the page", () => import("./link-page.ts"))).showLinkPage(showFrontPage);
  if (query.has("library"))
    return (await lazily("the page", () => import("./library-page.ts"))).showLibraryPage();
  if (query.has("make"))
    return (await lazily("the page", () => import("./make/page.ts"))).showMakePage();
  if (query.has("bench"))
    return (await lazily("the page", () => import("./bench/page.ts"))).showBenchPage();
  return showFrontPage();
}

document.documentElement.lang = language;
reloadOnNewSettings();
const visit = new Scope();
guardDoubleTaps(visit);
withPads(visit, ({ takePage }) => takePage(visit));
keepOffline();
withRetryDialog(showPage).catch(async (error) => {
  const notice = phrasebook.words(WORDS)("badAddress", { reason: messageOf(error) });
  await showFrontPage(notice).catch(() => document.body.replaceChildren(notice));
});
