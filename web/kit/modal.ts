import { closeOnBack } from "./history.ts";

/** Shows a dialog over the page. Back closes it, and it leaves the page when it closes. */
export function showModal(dialog: HTMLDialogElement): void {
  document.body.append(dialog);
  closeOnBack(dialog, () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}
