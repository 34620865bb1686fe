import { h } from "../case/dom.ts";
import { type GameName, mount, type Options } from "../element/index.ts";
import { words } from "./words.ts";

/** One game, as large as the window allows. */
export function showGamePage(options: Options): void {
  const stage = h("main", { class: "stage" });
  const arcade = mount(stage, options);
  const game = options.game as GameName;
  const bar = h(
    "header",
    { class: "bar" },
    h("a", { href: "./" }, `‹ ${words("allGames")}`),
    h("h1", { class: "unseen" }, words(game)),
    h("p", { class: "for-keys" }, words(`${game}Keys`)),
    h("p", { class: "for-touch" }, words(`${game}Touch`)),
  );
  document.title = `${words(game)} · ${words("title")}`;
  document.body.className = "game-page";
  document.body.replaceChildren(bar, stage);
  arcade.focus();

  // The game is all there is here, so a key that lands on the bare page is meant for it.
  document.addEventListener("keydown", (event) => {
    if (event.target !== document.body || event.key === "Tab") return;
    arcade.focus();
    const { key, code, repeat, ctrlKey, metaKey, altKey } = event;
    const copy = { key, code, repeat, ctrlKey, metaKey, altKey, cancelable: true };
    arcade.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", copy));
  });
}
