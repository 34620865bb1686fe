import { type Result, rankedScore } from "../../../bench/scenes/result/file.ts";
import { describeMachine } from "../../../bench/scenes/result/words.ts";
import { button, row } from "../../kit/controls.ts";
import { h } from "../../kit/dom.ts";
import { language } from "../../page/visitor.ts";
import type { Entry } from "./entries.ts";
import { exportResult } from "./export.ts";
import { linesOnFrames } from "./frame-words.ts";
import { badge, countText, hasChanged, type Series } from "./series.ts";
import { say } from "./strings.ts";

const WHEN = { dateStyle: "medium", timeStyle: "short" } as const;

/** A result's machine, its two headline figures, and what can be done with it. */
export function cardOf(series: Series, remove: (entry: Entry) => void): HTMLElement {
  const { origin, result, name, letter } = series;
  const when = result.date && new Date(result.date).toLocaleString(language, WHEN);
  const title = `bench-card-${letter}`;
  const about = { "aria-describedby": title };
  return h(
    "li",
    { class: "bench-panel bench-card" },
    h("h3", { id: title }, badge(series), " ", name),
    h("p", {}, describeMachine(result.machine), when ? ` · ${when}` : ""),
    ...(result.frames ? linesOnFrames(result.frames) : []).map((line) => h("p", {}, line)),
    ...warningsOf(result).map((warning) => h("p", { class: "bench-warning" }, warning)),
    row(
      figure(say("score"), result.score),
      figure(say("at60Hz"), result.scaling?.ballsAt60Hz),
      row(
        button(say("export"), () => exportResult(result), about),
        origin !== "shipped" && button(say("remove"), () => remove(series), about),
      ),
    ),
  );
}

function figure(label: string, value: number | undefined): HTMLElement | false {
  return value !== undefined && h("span", {}, h("strong", {}, countText(value)), " ", label);
}

function warningsOf(result: Result): string[] {
  const { complete, scenes, score } = result;
  const changed = scenes.filter(hasChanged).length;
  return [
    ...(complete ? [] : [say("partial")]),
    ...(score === rankedScore(result) ? [] : [say("otherScore")]),
    ...(changed > 0 ? [say("changed", { changed, total: scenes.length })] : []),
  ];
}
