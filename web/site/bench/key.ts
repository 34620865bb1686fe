import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import type { Result } from "../../../bench/scenes/result/file.ts";
import { describeMachine } from "../../../bench/scenes/result/words.ts";
import { button, checkbox, row } from "../../kit/controls.ts";
import { h } from "../../kit/dom.ts";
import { language } from "../../page/visitor.ts";
import type { Entry } from "./entries.ts";
import { linesOnFrames } from "./frame-words.ts";
import { badge, countText, type Series } from "./series.ts";
import { say } from "./strings.ts";

export interface KeyActions {
  isShown(entry: Entry): boolean;
  show(entry: Entry, shown: boolean): void;
  save(entry: Entry): void;
  remove(entry: Entry): void;
}

/** A card for each result: its machine, its two headline figures, and what can be done with it. */
export function keyOf(all: Series[], actions: KeyActions): HTMLElement {
  const cards = all.map((series) => {
    const { entry, result, name } = series;
    const tick = checkbox(actions.isShown(entry), (shown) => actions.show(entry, shown));
    const when = result.date && new Date(result.date).toLocaleString(language, WHEN);
    return h(
      "li",
      { class: "bench-panel" },
      h("label", {}, tick, badge(series), h("b", {}, name)),
      h("p", {}, describeMachine(result.machine), when ? ` · ${when}` : ""),
      ...(result.frames ? linesOnFrames(result.frames) : []).map((line) => h("p", {}, line)),
      ...warningsOf(result).map((warning) => h("p", { class: "bench-notice" }, warning)),
      row(
        figure(say("score"), result.score),
        figure(say("at60Hz"), result.scaling?.ballsAt60Hz),
        button(say("export"), () => actions.save(entry)),
        entry.origin !== "shipped" && button(say("remove"), () => actions.remove(entry)),
      ),
    );
  });
  return h("ul", { class: "bench-panels bench-key", "aria-label": say("machines") }, ...cards);
}

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

function figure(label: string, value: number | undefined): HTMLElement | false {
  return value !== undefined && h("span", {}, h("strong", {}, countText(value)), label);
}

function warningsOf({ complete, scenes }: Result): string[] {
  const changed = scenes.filter(
    ({ name, pinned }) => !pinned || pinned !== PINNED_HASHES[name],
  ).length;
  return [
    ...(complete ? [] : [say("partial")]),
    ...(changed > 0 ? [say("changed", { changed, total: scenes.length })] : []),
  ];
}
