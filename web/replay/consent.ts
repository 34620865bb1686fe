// Every way by which a picture can leave the device asks here first.

import { INKS, type Picture } from "../../common/formats/picture.ts";
import { button, row } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { showOwnDialog } from "../kit/own-dialog.ts";
import type { Words } from "../kit/words.ts";
import css from "./consent.css?inline";
import { WORDS } from "./words.ts";

/** What the pictures would be put in. */
export type Carrier = "link" | "file" | "page";

/** Shows the pictures, and resolves to whether the player lets them go. With none, it asks nothing. */
export async function mayLeave(
  pictures: readonly Picture[],
  carrier: Carrier,
  common: Words,
): Promise<boolean> {
  if (pictures.length === 0) return true;
  const words = common.from(WORDS);
  const { length: count } = pictures;
  const title = words(count === 1 ? "onePictureLeaves" : "picturesLeave", { count });
  const gallery = pictures.map((picture, at) =>
    thumbnailOf(picture, words("pictureNumber", { number: at + 1 })),
  );
  const dialog = h(
    "dialog",
    { "aria-label": title, lang: words("locale") },
    h("h2", {}, title),
    h("p", {}, words(`${carrier}Shows`)),
    h("div", { class: "gallery", role: "group", "aria-label": title, tabindex: "0" }, ...gallery),
  );
  const no = button(words("keepPrivate"), () => dialog.close());
  dialog.append(
    row(
      no,
      button(words("letThemGo"), () => dialog.close("yes"), { class: "main" }),
    ),
  );
  const closed = showOwnDialog(dialog, css);
  // A player who is still pressing Fire must not agree by it.
  no.focus();
  await closed;
  return dialog.returnValue === "yes";
}

/** Drawn from what would be sent, and not from the file that it was made of. */
function thumbnailOf({ colours, rows }: Picture, label: string): HTMLCanvasElement {
  const size = { width: String(rows[0].length), height: String(rows.length) };
  const canvas = h("canvas", { ...size, role: "img", "aria-label": label });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  rows.forEach((line, y) => {
    for (const { 0: run, index: x } of line.matchAll(/(\w)\1*/g)) {
      pen.fillStyle = colours[INKS.indexOf(run[0]) - 1];
      pen.fillRect(x, y, run.length, 1);
    }
  });
  return canvas;
}
