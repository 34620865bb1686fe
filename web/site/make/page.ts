import "../pages.css";
import "./page.css";
import { highlight } from "sugar-high";
import { h } from "../../kit/dom.ts";
import { tokensOf } from "../../kit/finishes.ts";
import { languageSwitch } from "../../page/language-switch.ts";
import { chosenLook, language, linkTo, phrasebook } from "../../page/visitor.ts";
import { wordmark } from "../../page/wordmark.ts";
import type { GameView } from "../../play/view.ts";
import { mount } from "../arcade.ts";
import { createWorker, EXAMPLE_GAMES } from "../cartridges/list.ts";
import { type Key, WORDS } from "./words.ts";

const words = phrasebook.words(WORDS);

const SOURCES = import.meta.glob<string>("../../../docs/examples/games/*.js", {
  query: "?raw",
  import: "default",
  eager: true,
});

const COMMANDS = "phosphor-arcade new my-game\ncd my-game\nnpm start";

/** Each example, playing beside its source. */
export async function showMakePage(): Promise<void> {
  const views = await Promise.all(EXAMPLE_GAMES.map((game) => game.loadView()));
  document.title = `${words("heading")} · ${words("title")}`;
  document.documentElement.style.setProperty("--light", tokensOf(chosenLook().finish).light);
  document.body.className = "make-page";
  document.body.replaceChildren(
    h(
      "header",
      {},
      h("a", { href: linkTo() }, `‹ ${words("allGames")}`),
      h("h1", {}, wordmark(words("heading"))),
      h("p", {}, words("pitch")),
      h("p", {}, words("begin")),
      h("pre", { lang: "en" }, h("code", {}, COMMANDS)),
      h("p", {}, words("examples")),
    ),
    h("main", {}, ...views.map(example)),
    h("footer", {}, languageSwitch()),
  );
}

function example({ name, captions, words: table }: GameView): HTMLElement {
  const title = phrasebook.words(table)(captions.name);
  const source = SOURCES[`../../../docs/examples/games/${name}.js`].trim();
  const code = h("code");
  code.innerHTML = highlight(source);
  const spot = h("div", { class: "spot" });
  mount(spot, {
    game: name,
    ...chosenLook(),
    lang: language,
    site: location.pathname,
    createWorker,
  });
  const about = h(
    "div",
    { class: "about" },
    h("h2", {}, wordmark(title)),
    h("p", {}, words(name as Key)),
    h("small", {}, `${name}.js · ${words("lines", { count: source.split("\n").length })}`),
    h("a", { href: linkTo(`game=${name}`) }, words("fullSize")),
  );
  const label = words("source", { game: title });
  const listing = h(
    "pre",
    { lang: "en", tabindex: "0", role: "region", "aria-label": label },
    code,
  );
  return h("section", {}, about, spot, listing);
}
