// A bar chart is a list, so that its words wrap in any language and a screen reader can read it.

import { h } from "../../kit/dom.ts";

export interface Bar {
  /** What stands before it, such as its place. */
  lead?: Node;
  name: string;
  note?: string;
  warning?: string;
  value: number;
  /** The value in words. */
  figure: string;
  /** The ends of its confidence interval. */
  low?: number;
  high?: number;
  colour?: string;
  /** The rest of its look, in `charts.css`. */
  look?: "own" | "minor" | "striped" | "missing";
}

export function barChart(bars: Bar[], attributes = {}): HTMLElement {
  const most = Math.max(...bars.map(({ value, high = value }) => high)) || 1;
  const stretch = (tag: "i" | "u", from: number, to: number): HTMLElement => {
    const made = h(tag);
    made.style.marginLeft = `${(100 * from) / most}%`;
    made.style.width = `${(100 * (to - from)) / most}%`;
    return made;
  };
  const items = bars.map(({ lead, name, note, warning, value, figure, low, high, ...style }) => {
    const item = h(
      "li",
      { class: style.look ?? "" },
      lead ?? "",
      h("p", {}, name, " ", h("small", {}, note ?? ""), " ", h("em", {}, warning ?? "")),
      h("b", {}, figure),
      stretch("i", 0, value),
      low && high ? stretch("u", low, high) : "",
    );
    item.style.color = style.colour ?? "";
    return item;
  });
  return h("ul", { class: "bench-bars", ...attributes }, ...items);
}
