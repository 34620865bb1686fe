import "../pages.css";
import { picturesIn } from "../../../common/formats/picture.ts";
import type { PhosphorArcade } from "../../element/index.ts";
import { loadView } from "../../games/list.ts";
import { copyText } from "../../kit/clipboard.ts";
import { h } from "../../kit/dom.ts";
import "./panel.css";
import { showModal } from "../../kit/modal.ts";
import { phrasebook } from "../../page/visitor.ts";
import { mayLeave } from "../../replay/consent.ts";
import { configAttributeOf, snippetOf } from "./snippet.ts";
import { WORDS } from "./words.ts";

const words = phrasebook.words(WORDS);

/** The build puts this beside the site's page. */
const SCRIPT = "phosphor-arcade.js";

/** Shows the HTML that embeds what `arcade` shows. Resolves when the player has done with it. */
export async function openEmbedPanel(arcade: PhosphorArcade, isReplay = false): Promise<void> {
  const served = /^https?:$/.test(location.protocol);
  const setup = arcade.setup();
  if (!(await mayLeave(picturesIn(setup), "page", words))) return;
  // A replay lies over any challenge, and has levels of its own.
  const challenge = isReplay ? null : arcade.getAttribute("challenge");
  const text = h("textarea", { readonly: "", spellcheck: "false", "aria-label": words("snippet") });
  text.value = snippetOf({
    script: served ? new URL(SCRIPT, location.href).href : SCRIPT,
    attributes: {
      game: arcade.getAttribute("game"),
      finish: arcade.getAttribute("finish"),
      volume: arcade.getAttribute("volume") === "quiet" ? "quiet" : null,
      seed: arcade.getAttribute("seed"),
      challenge,
      config: setup && !challenge ? configAttributeOf(await loadView(setup.game), setup) : null,
    },
    fallback: words("tooOld"),
  });

  const outcome = h("span", { role: "status" });
  const copy = h("button", { type: "button", class: "main", autofocus: "" }, words("copy"));
  copy.onclick = async () => {
    const copied = await copyText(text.value);
    outcome.textContent = words(copied ? "copied" : "notCopied");
    if (copied) return;
    text.focus();
    text.select();
  };
  const close = h("button", { type: "button" }, words("close"));
  const dialog = h(
    "dialog",
    { class: "embed controls", "aria-labelledby": "embed-title" },
    h("h2", { id: "embed-title" }, words("title")),
    h("p", {}, words("about"), served ? "" : ` ${words("fromDisc")}`),
    text,
    h("div", {}, outcome, close, copy),
  );
  close.onclick = () => dialog.close();
  showModal(dialog);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
}
