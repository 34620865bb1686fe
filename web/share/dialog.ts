// The one way to share a game: its picture, its link and its replay.

import { picturesIn } from "../../common/formats/picture.ts";
import { copyText } from "../kit/clipboard.ts";
import { button, row } from "../kit/controls.ts";
import { h, setText } from "../kit/dom.ts";
import { download } from "../kit/download.ts";
import { showOwnDialog } from "../kit/own-dialog.ts";
import { mayLeave } from "../replay/consent.ts";
import css from "./dialog.css?inline";
import { linkTo, linkToReplay, messageFor, type Sharer } from "./message.ts";
import { drawPoster } from "./poster.ts";
import type { Run } from "./run.ts";
import { type Key, WORDS } from "./words.ts";

/** The longest message that some common chat programs take. */
const MOST_LETTERS = 2000;

/** Resolves when the dialog has closed, or the player has kept their pictures to themselves. */
export async function share(run: Run, sharer: Sharer): Promise<void> {
  const { view, score, replay, scenes = [] } = run;
  const { phrasebook, site } = sharer;
  const words = phrasebook.words(WORDS);
  if (!(await mayLeave(picturesIn(run.config), "link", words))) return;

  const { kind, text, detail } = messageFor(run, sharer);
  const title = phrasebook.words(view.words)(view.captions.name);
  const address = linkTo(run, site)?.replace(/^\w+:\/\//, "") ?? "";
  const poster = drawPoster({ title, score, detail, address }, scenes);
  poster.setAttribute("role", "img");
  poster.setAttribute("aria-label", `${title}: ${words("points", { points: score })}`);
  const stem = `${view.name}-${score}`;
  // It must be ready before the press: a share sheet opens only just after one.
  const image = await fileOf(poster, `${stem}.png`);

  const field = h("textarea", { readonly: "", spellcheck: "false", "aria-label": words(kind) });
  const outcome = h("p", { role: "status" });
  const show = (shown: string, said = ""): void => {
    const { length } = shown;
    field.value = shown;
    setText(
      outcome,
      `${said} ${length > MOST_LETTERS ? words("longLink", { length }) : ""}`.trim(),
    );
  };
  const copy = async (copied: string, done: Key = "copied"): Promise<void> => {
    const isCopied = await copyText(copied);
    show(copied, words(isCopied ? done : "copyLink"));
    if (isCopied) return;
    field.focus();
    field.select();
  };
  const send = async (): Promise<void> => {
    const files = navigator.canShare?.({ files: [image] }) ? { files: [image] } : {};
    // Some programs take only one of a text and a link, so the link is in the text.
    try {
      await navigator.share({ ...files, text });
    } catch (error) {
      if ((error as Error).name !== "AbortError") await copy(text);
    }
  };
  const canSend = "share" in navigator;
  const keys = row(
    canSend && button(words("send"), send, { class: "main" }),
    button(words("copy"), () => copy(text), canSend ? {} : { class: "main" }),
  );
  const saveImage = async (): Promise<void> =>
    download(image.name, new Uint8Array(await image.arrayBuffer()));
  const hasOtherLink = kind !== "replay" && replay && site !== undefined;
  const others = row(
    button(words("savePicture"), saveImage),
    hasOtherLink &&
      button(words("copyReplay"), () => copy(linkToReplay(run, site) as string, "linkCopied")),
    replay && button(words("saveFile"), () => download(`${stem}.replay`, replay)),
  );
  others.classList.add("others");
  show(text);

  const close = button("×", () => dialog.close(), { class: "close", "aria-label": words("close") });
  const dialog = h(
    "dialog",
    { class: "share", "aria-label": words("share"), lang: words("locale") },
    poster,
    h("div", {}, keys, field, outcome, others),
    close,
  );
  const closed = showOwnDialog(dialog, css);
  keys.querySelector("button")?.focus({ preventScroll: true });
  await closed;
}

async function fileOf(canvas: HTMLCanvasElement, name: string): Promise<File> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return new File(blob ? [blob] : [], name, { type: "image/png" });
}
