import "../pages.css";
import { copyText } from "../../kit/clipboard.ts";
import { h } from "../../kit/dom.ts";
import "./panel.css";
import { showModal } from "../../kit/modal.ts";
import { phrasebook } from "../../page/visitor.ts";
import { snippetOf } from "./snippet.ts";
import { WORDS } from "./words.ts";

const words = phrasebook.words(WORDS);

type Shown = HTMLElement & { setup(): object | undefined };

/** The build puts this beside the site's page. */
const SCRIPT = "phosphor-arcade.js";

/** Opens a dialog with the HTML that embeds what `arcade` shows. It removes itself on closing. */
export function openEmbedPanel(arcade: Shown): HTMLDialogElement {
  const served = /^https?:$/.test(location.protocol);
  const game = arcade.getAttribute("game");
  const challenge = arcade.getAttribute("challenge");
  const text = h("textarea", { readonly: "", spellcheck: "false", "aria-label": words("snippet") });
  text.value = snippetOf({
    script: served ? new URL(SCRIPT, location.href).href : SCRIPT,
    attributes: {
      game,
      finish: arcade.getAttribute("finish"),
      volume: arcade.getAttribute("volume") === "quiet" ? "quiet" : null,
      seed: arcade.getAttribute("seed"),
      challenge,
    },
    setup: (!challenge && arcade.setup()) || { game },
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
  return dialog;
}
