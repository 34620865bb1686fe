import controlsCss from "./controls.css?inline";
import { h } from "./dom.ts";
import { closeOnBack } from "./history.ts";
import ownCss from "./own-dialog.css?inline";
import { adoptStyles } from "./styles.ts";

/**
 * Shows a dialog that may lie over somebody else's page, so it keeps its styles and its keys to
 * itself. Resolves when it has closed.
 */
export function showOwnDialog(dialog: HTMLDialogElement, css: string): Promise<void> {
  const holder = document.body.appendChild(h("div"));
  const root = holder.attachShadow({ mode: "open" });
  adoptStyles(root, controlsCss + ownCss + css);
  dialog.classList.add("controls", "phosphor-dialog");
  // The pads keep to whatever has this role.
  dialog.setAttribute("role", "dialog");
  dialog.onkeydown = (event) => event.stopPropagation();
  root.append(dialog);
  closeOnBack(dialog, () => dialog.close());
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      holder.remove();
      resolve();
    };
  });
}
