// Chooses the page. All but the game's are fetched on demand, so that a game loads quickly.

import { messageOf } from "../../worker/errors.ts";
import { optionsOf } from "./address.ts";
import { showGamePage } from "./game-page.ts";
import { words, wordsLoaded } from "./words.ts";

const query = new URLSearchParams(location.search);

const isLevelLink = (): boolean => location.hash.startsWith("#level=");

async function showFrontPage(notice?: string): Promise<void> {
  const [page] = await Promise.all([import("./front-page.ts"), wordsLoaded]);
  page.showFrontPage(notice);
}

async function showPage(): Promise<void> {
  const workshop = query.get("workshop");
  if (isLevelLink()) return (await import("./workshop/link-page.ts")).showLinkPage(showFrontPage);
  if (query.has("game")) return showGamePage(optionsOf(query));
  if (workshop !== null) return (await import("./workshop/page.ts")).showWorkshop(workshop);
  return showFrontPage();
}

// A link pasted over this page's own address does not load a new page.
addEventListener("hashchange", ({ oldURL }) => {
  if (isLevelLink() || oldURL.includes("#level=")) location.reload();
});

showPage().catch(async (error) => {
  await wordsLoaded;
  const notice = words("badAddress", { reason: messageOf(error) });
  await showFrontPage(notice).catch(() => document.body.replaceChildren(notice));
});
