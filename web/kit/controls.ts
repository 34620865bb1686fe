// The few kinds of control that menus and pages are made of. `controls.css` styles them.

import { h, icon, svg } from "./dom.ts";

/** If `act` returns a promise, the button takes no second press until that has settled. */
export function button(label: string, act: () => unknown, attributes = {}): HTMLButtonElement {
  const made = h("button", { type: "button", ...attributes }, label);
  made.onclick = () => {
    if (made.hasAttribute("aria-busy")) return;
    const work = act();
    if (!(work instanceof Promise)) return;
    made.setAttribute("aria-busy", "true");
    void work.finally(() => made.removeAttribute("aria-busy"));
  };
  return made;
}

/** For where there is no room for the word. */
export function shareButton(label: string, act: () => unknown): HTMLButtonElement {
  const made = button("", act, { class: "share-key", "aria-label": label, title: label });
  made.append(icon("M6 8V1M3.5 3.5L6 1l2.5 2.5M1.5 6.5V11h9V6.5"));
  return made;
}

export function row(...children: (Node | string | false | undefined)[]): HTMLElement {
  return h("div", { class: "row" }, ...(children.filter((child) => !!child) as Node[]));
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

export function checkbox(on: boolean, change: (on: boolean) => void): HTMLInputElement {
  const input = Object.assign(h("input", { type: "checkbox" }), { checked: on });
  input.onchange = () => change(input.checked);
  return input;
}

export function choice(
  labels: [value: string, label: string][],
  chosen: string,
  change?: (value: string) => void,
): HTMLSelectElement {
  const select = h("select", {}, ...labels.map(([value, label]) => h("option", { value }, label)));
  select.value = chosen;
  select.onchange = () => change?.(select.value);
  return select;
}

/** A button that opens the browser's file picker. */
export function picker(label: string, take: (files: File[]) => void, folder = false): HTMLElement {
  const input = h("input", { type: "file", multiple: "", ...(folder && { webkitdirectory: "" }) });
  input.onchange = () => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  };
  return h("label", { class: "picker" }, label, input);
}

export function pathOf(segments: ArrayLike<number>): string {
  return Array.from(segments, (value, at) => "M L "[at % 4] + value.toFixed(1)).join("");
}

/** A shape as the tube draws it, in a box that reaches `x` and `y` from its origin. */
export function picture(
  { segments }: { segments: ArrayLike<number> },
  x: number,
  y: number,
): SVGElement {
  const viewBox = `${-x} ${-y} ${2 * x} ${2 * y}`;
  const lines = svg("path", { d: pathOf(segments) });
  return svg("svg", { class: "picture", viewBox, "aria-hidden": "true" }, lines);
}

/** As minutes and seconds. */
export function clock(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
