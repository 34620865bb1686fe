// Small things that the workshop's panels share.

import { button } from "../kit/controls.ts";
import { h, icon } from "../kit/dom.ts";
import { showModal } from "../kit/modal.ts";
import { linkTo, words } from "../page/visitor.ts";
import { cssOf } from "../tube/hues.ts";
import type { Kind, Level, Look } from "./kind.ts";

export function iconButton(label: string, drawing: string, act: () => void): HTMLButtonElement {
  const made = button("", act, { class: "icon", "aria-label": label, title: label });
  made.append(icon(drawing, 24));
  return made;
}

/** Unlike `disabled`, this leaves the focus where it is. */
export function setEnabled(control: HTMLElement, enabled: boolean): void {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** Leaves the caret alone in a field that holds the value already. */
export function setValue(input: HTMLInputElement, value: string | number): void {
  if (input.value !== String(value)) input.value = String(value);
}

/** Returns a function that calls `act` only when one of its arguments is new. */
export function onChange<Values extends unknown[]>(
  act: (...values: Values) => void,
): (...values: Values) => void {
  let last: Values | undefined;
  return (...values) => {
    if (last?.every((value, at) => value === values[at])) return;
    last = values;
    act(...values);
  };
}

export function homeLink(): HTMLElement {
  return h("a", { href: linkTo(), class: "home", "aria-label": words("allGames") }, "‹");
}

export function section(title: string, ...children: Node[]): HTMLElement {
  return h("section", {}, h("h2", {}, title), ...children);
}

/** A modal sheet, which leaves the page when it closes. */
export function openSheet(title: string, ...children: Node[]): HTMLDialogElement {
  const close = iconButton(words("close"), "M6 6l12 12M18 6L6 18", () => sheet.close());
  const body = h("div", { class: "body" }, h("h2", {}, title), ...children, close);
  const sheet = h("dialog", { class: "sheet", "aria-label": title }, body);
  showModal(sheet);
  return sheet;
}

const WALL_GREY = "#64848f";

export function inkOf({ colour }: Partial<Look>): string {
  return cssOf(colour ?? WALL_GREY);
}

/** A pixel for each cell. */
export function thumbnail(kind: Kind, { rows }: Level): HTMLCanvasElement {
  const size = { width: String(kind.columns), height: String(kind.rows) };
  const canvas = h("canvas", { class: "thumbnail", ...size });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  for (const code of new Set(rows.join("").replaceAll(kind.empty, ""))) {
    context.fillStyle = inkOf(kind.look(code));
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) if (row[x] === code) context.fillRect(x, y, 1, 1);
    });
  }
  return canvas;
}
