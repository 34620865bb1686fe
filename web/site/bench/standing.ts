import { rankedScore } from "../../../bench/scenes/result/file.ts";
import { h, setText } from "../../kit/dom.ts";
import { language } from "../../page/visitor.ts";
import { type Bar, barChart } from "./bars.ts";
import { countText, type Series, wrongScenes } from "./series.ts";
import { say } from "./strings.ts";

interface Ranked extends Series {
  score: number;
  place: number;
}

const PERCENT = new Intl.NumberFormat(language, { style: "percent", maximumSignificantDigits: 2 });

const isOwn = ({ origin }: Series): boolean => origin === "device";

/** This device's place among the others by score, as one sentence and one chart. */
export class Standing {
  readonly #sentence = h("p", { class: "bench-sentence", "aria-live": "polite" });
  readonly #chart = h("div");
  readonly #note = h("small");
  readonly element = h(
    "section",
    { class: "bench-panel bench-standing" },
    h("h2", { class: "unseen" }, say("standing")),
    this.#sentence,
    this.#chart,
    this.#note,
  );

  draw(all: Series[]): void {
    const ranking = rankingOf(all);
    const own = ranking.find(isOwn);
    const gap: Bar = { name: say("thisDevice"), value: 0, figure: "?", look: "missing" };
    const bars = [...(own ? [] : [gap]), ...ranking.map(barOf)];
    const count = all.filter(({ result }) => result.score !== rankedScore(result)).length;
    setText(this.#sentence, own ? sentenceOn(own, ranking) : say("unmeasured"));
    this.#chart.replaceChildren(barChart(bars, { "aria-label": say("standing") }));
    setText(this.#note, `${say("scoreNote")} ${count > 0 ? say("unranked", { count }) : ""}`);
  }
}

/** Of this device's runs, only the newest takes part. Equal scores share a place. */
function rankingOf(all: Series[]): Ranked[] {
  const scored = all.flatMap((series) => {
    const score = rankedScore(series.result);
    return score === undefined ? [] : { ...series, score };
  });
  const rivals = scored.filter((each) => !isOwn(each) || each === scored.find(isOwn));
  return rivals
    .map((each) => ({
      ...each,
      place: 1 + rivals.filter(({ score }) => score > each.score).length,
    }))
    .sort((one, other) => one.place - other.place);
}

function sentenceOn(own: Ranked, ranking: Ranked[]): string {
  const [best] = ranking;
  const values = { score: countText(own.score), place: own.place, count: ranking.length };
  if (ranking.length === 1) return say("placeAlone", values);
  if (own.place === 1) return say("placeFirst", values);
  return say("place", { ...values, share: PERCENT.format(own.score / best.score) });
}

function barOf(ranked: Ranked): Bar {
  const { place, name, score, result } = ranked;
  const { cpu, engine } = result.machine;
  return {
    lead: h("span", {}, `${place}`),
    name,
    note: [engine, cpu].filter((part) => part !== name && part !== "Unknown CPU").join(", "),
    warning: wrongScenes(result).length > 0 ? say("otherHash") : undefined,
    value: score,
    figure: countText(score),
    look: isOwn(ranked) ? "own" : undefined,
  };
}
