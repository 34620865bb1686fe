import { MissingPart } from "../../common/base/lazily.ts";
import { button } from "../kit/controls.ts";
import { h } from "../kit/dom.ts";
import { showModal } from "../kit/modal.ts";
import { retryNote, withRetry } from "../kit/retry.ts";
import { words } from "./visitor.ts";

/** Does `work`. If a part of the site does not arrive, a dialog says so and offers to try again. */
export async function withRetryDialog(work: () => Promise<void>): Promise<void> {
  try {
    await withRetry(work, showRetryDialog);
  } catch (error) {
    if (!(error instanceof MissingPart)) throw error;
  }
}

/** Its style is in site.css, which every page has from the start. */
function showRetryDialog(tryAgain: () => unknown): void {
  const note = retryNote(words, () => {
    dialog.close();
    tryAgain();
  });
  const dialog = h("dialog", { class: "retry", "aria-label": words("retry") }, ...note);
  dialog.append(button(words("close"), () => dialog.close()));
  // The keys belong to the game, and not to the button that asked for the part.
  dialog.onclose = () => document.querySelector("phosphor-arcade")?.focus();
  showModal(dialog);
}
