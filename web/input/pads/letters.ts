// Keys on the screen, with which a pad fills in a text field.

import { button } from "../../kit/controls.ts";
import { h } from "../../kit/dom.ts";
import { goTo } from "./focus.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÉÑÇ-0123456789";
const COLUMNS = 10;

export const LETTERS_SELECTOR = ".pad-letters";

/** They lie under the field, and go when the focus leaves them. */
export function openLetters(field: HTMLInputElement): void {
  // As with a keyboard, the first letter replaces a name that is selected.
  let text = field.value;
  let replaces = field.selectionStart === 0 && field.selectionEnd === text.length;
  const write = (changed: string): void => {
    replaces = false;
    if (changed.length > text.length && changed.length > mostOf(field)) return;
    text = field.value = changed;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const add = (letter: string) => (): void => write((replaces ? "" : text) + letter);
  const erase = (): void => write([...text].slice(0, -1).join(""));
  const finish = (): void => {
    goTo(field);
    submit(field);
  };

  const wide = (key: HTMLElement, columns: number): HTMLElement => {
    key.style.gridColumn = `span ${columns}`;
    return key;
  };
  const keys = [
    ...Array.from(LETTERS, (letter) => button(letter, add(letter))),
    wide(button("␣", add(" ")), 4),
    wide(button("⌫", erase), 3),
    wide(button("OK", finish, { class: "main" }), 3),
  ];
  const panel = h("div", { class: "pad-letters controls", role: "group" }, ...keys);
  // It may land in any page or shadow root, so it brings its own layout.
  panel.style.cssText = `display: grid; grid-template-columns: repeat(${COLUMNS}, 1fr); gap: 3px;
    flex-basis: 100%; --control-padding: 0; --control-height: 34px`;
  panel.onkeydown = (event) => {
    const act = { Escape: () => goTo(field), Backspace: erase }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  };
  panel.addEventListener("focusout", ({ relatedTarget }) => {
    if (!panel.contains(relatedTarget as Node | null)) setTimeout(() => panel.remove());
  });
  (field.closest("form, .row, label") ?? field).after(panel);
  panel.scrollIntoView({ block: "nearest" });
  goTo(keys[0]);
}

/** Does what Enter does in a field. */
export function submit(field: HTMLInputElement): void {
  field.dispatchEvent(new Event("change", { bubbles: true }));
  field.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

function mostOf({ maxLength }: HTMLInputElement): number {
  return maxLength < 0 ? Infinity : maxLength;
}
