import "./pages.css";
import { lazily } from "../../common/base/lazily.ts";
import { takeBackup } from "../files/backup.ts";
import { h } from "../kit/dom.ts";
import { type Brought, listenToDrops, picked } from "../kit/drop.ts";
import { Scope } from "../kit/scope.ts";
import { Library, type LibraryHost } from "../library/library.ts";
import { WORDS } from "../library/words.ts";
import { withRetryDialog } from "../page/retry-dialog.ts";
import { linkTo, phrasebook, store } from "../page/visitor.ts";
import { wordmark } from "../page/wordmark.ts";
import { openStore } from "../storage/open.ts";
import { fetchReplay } from "../storage/replays.ts";
import { request } from "../storage/requests.ts";
import { chooseSet } from "../storage/sets.ts";
import { loadSiteViews } from "./arcade.ts";
import { openInGame } from "./dropped-files.ts";
import "../library/library.css";
import "./library-page.css";

const words = phrasebook.words(WORDS);
const drops = new Scope();

const turnToGame: typeof openInGame = (views, brought) => {
  drops.close();
  openInGame(views, brought);
};

export async function showLibraryPage(): Promise<void> {
  const [views] = await Promise.all([loadSiteViews(), openStore(store)]);
  const take = async (coming: Promise<Brought>): Promise<void> => {
    try {
      const lines = await takeBackup(await coming, { store, phrasebook, views: loadSiteViews });
      if (lines) return library.say(lines.join(" · "));
      turnToGame(views, coming);
    } catch (error) {
      library.say(`${words("notOpened")} ${phrasebook.explain(error)}`);
    }
  };
  const openFiles = (files: File[]): void => void take(Promise.resolve(picked(files)));
  const library = new Library({
    store,
    phrasebook,
    views,
    opener,
    share,
    openFiles,
    isOwnSite: true,
  });
  listenToDrops(drops, document, take);
  document.title = `${words("libraryPage")} · ${words("title")}`;
  document.body.className = "library-page controls";
  document.body.replaceChildren(
    h(
      "header",
      {},
      h("a", { href: linkTo() }, `‹ ${words("allGames")}`),
      h("h1", {}, wordmark(words("libraryPage"))),
    ),
    h("main", {}, library.element),
  );
  store.reportDamage((name) => library.say(words("setAside", { name })));
}

const share: LibraryHost["share"] = (view, id) =>
  withRetryDialog(async () => {
    const { share, keptRun } = await lazily("sharing", () => import("../share/index.ts"));
    await share(await keptRun(store, view, id), { store, phrasebook, site: location.pathname });
  });

const opener: LibraryHost["opener"] = ({ category, id }, view) => {
  const game = linkTo(`game=${view.name}`);
  // The ids of sets and drafts begin with their game or their workshop.
  const [head, own] = id.split(":");
  const play = (): void => {
    if (category === "set") chooseSet(store, view, own);
    if (category === "save" || category === "playing") request(store, view.name, category, id);
    location.assign(game);
  };
  const edit = (): void => location.assign(linkTo(`workshop=${head}&draft=${own}`));
  // Not by a link, which would put any pictures in the browser's history.
  const watch = async (): Promise<void> => {
    const blob = new Blob([(await fetchReplay(store, id)) as Uint8Array<ArrayBuffer>]);
    turnToGame([view], Promise.resolve({ files: [{ name: id, blob }] }));
  };
  if (category === "draft") return { label: words("editDraft"), open: edit };
  if (category === "replay") return { label: words("watch"), open: watch };
  const label = words(category === "set" ? "play" : "toTheGame");
  return ["set", "save", "playing"].includes(category) ? { label, open: play } : undefined;
};
