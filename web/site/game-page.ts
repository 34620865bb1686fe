import { lazily } from "../../common/base/lazily.ts";
import type { Options } from "../element/index.ts";
import { button } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import { type Brought, listenToDrops } from "../kit/drop.ts";
import { changeAddress } from "../kit/history.ts";
import { fetchLanguage, languageOf } from "../kit/languages.ts";
import { Scope } from "../kit/scope.ts";
import { withRetryDialog } from "../page/retry-dialog.ts";
import { linkTo, phrasebook } from "../page/visitor.ts";
import { loadSiteView, mount } from "./arcade.ts";
import { followReplayLinks } from "./replay-links.ts";
import { passStrayKeys } from "./stray-keys.ts";
import { WORDS } from "./words.ts";

/** The player can change these in the menu. An address that names one must not undo that. */
const CHOICES = ["lang", "finish", "volume"] as const;

const words = phrasebook.words(WORDS);

/** One game, as large as the window allows. Files dropped anywhere on the page go to it. */
export function showGamePage(options: Options, brought?: Promise<Brought>): void {
  const stage = h("main", { class: "stage" });
  const arcade = mount(stage, { ...options, site: location.pathname, welcome: true });
  const bar = h("header", { class: "bar" });
  const hints = h("p");
  let isReplay = false;
  arcade.hooks({
    hints: (line) => setText(hints, line),
    watch: ({ replay }) => {
      isReplay = replay !== undefined;
    },
  });
  const embed = async (): Promise<void> => {
    // A tap on a button does not move the focus everywhere.
    arcade.pause();
    const { openEmbedPanel } = await lazily("Embed", () => import("./embed/panel.ts"));
    await openEmbedPanel(arcade, isReplay);
    arcade.focus();
  };
  const name = async (): Promise<void> => {
    const { game } = arcade;
    // The case says so if the game cannot be fetched.
    const [view] = await Promise.all([
      loadSiteView(game).catch(() => {}),
      fetchLanguage(phrasebook.language),
    ]);
    if (game !== arcade.game) return;
    const home = h("a", { href: linkTo() }, `‹ ${words("allGames")}`);
    if (!view) return bar.replaceChildren(home);
    const { captions } = view;
    const own = phrasebook.words(view.words);
    bar.replaceChildren(home, h("h1", { class: "unseen" }, own(captions.name)), hints);
    // The script that the snippet names has no cartridge in it.
    if (!view.setupRules.isCartridge)
      bar.append(button(words("embed"), () => withRetryDialog(embed)));
    document.title = `${own(captions.name)} · ${words("title")}`;
  };
  const follow = (): void => {
    changeAddress(({ searchParams: query }) => {
      query.set("game", arcade.game);
      for (const name of CHOICES) if (query.has(name)) query.set(name, arcade[name]);
    });
    document.documentElement.lang = phrasebook.language = languageOf(arcade.lang);
    void name();
  };
  follow();
  new MutationObserver(follow).observe(arcade, { attributeFilter: ["game", ...CHOICES] });
  document.body.className = "game-page";
  document.body.replaceChildren(bar, stage);
  arcade.focus();

  // The case says what was wrong with a file.
  const open = (files: Promise<Brought>): void => void arcade.open(files).catch(() => {});
  listenToDrops(new Scope(), document, open);
  if (brought) open(brought);

  followReplayLinks(arcade);
  passStrayKeys(arcade);
}
