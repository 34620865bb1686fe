import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import type { SceneResult } from "../../../bench/scenes/result/file.ts";
import { h } from "../../kit/dom.ts";
import { type Bar, barChart } from "./bars.ts";
import {
  badge,
  countText,
  hasChanged,
  knownUnit,
  rateText,
  type Series,
  timeText,
} from "./series.ts";
import { say } from "./strings.ts";

/** A folded chart for each scene: today's, and then those that only older results have. */
export function sceneDetails(shown: Series[], unfolded: Set<string>): HTMLElement[] {
  const measured = shown.flatMap(({ result }) => result.scenes.map(({ name }) => name));
  return [...new Set([...Object.keys(PINNED_HASHES), ...measured])].flatMap((scene) => {
    const runs = shown.flatMap((series) => {
      const run = series.result.scenes.find(({ name }) => name === scene);
      return run ? { series, run } : [];
    });
    if (runs.length === 0) return [];
    const bars = runs.map(({ series, run }) => barOf(series, run));
    const [{ series, run }] = runs;
    bars.splice(1, 0, ...rivalsOf(series, run));
    const unit = knownUnit(run.unit);
    const own =
      series.origin === "device"
        ? [h("span", { class: "unseen" }, `${series.name} `), rateText(run.rate)]
        : [];
    const details = h(
      "details",
      { class: "bench-panel" },
      h("summary", {}, scene, " ", h("small", {}, ...own)),
      h("small", {}, unit ? say(unit) : run.unit),
      barChart(bars),
    );
    details.open = unfolded.has(scene);
    details.ontoggle = () => (details.open ? unfolded.add(scene) : unfolded.delete(scene));
    return details;
  });
}

function barOf(series: Series, run: SceneResult): Bar {
  const { hash, pinned, rate, low, high, margin, p50, p99 } = run;
  const latency = p50 && p99 ? ` · p50\u00a0${timeText(p50)} · p99\u00a0${timeText(p99)}` : "";
  const bar: Bar = {
    lead: badge(series),
    name: series.name,
    note: `±${countText(margin)}%${latency}`,
    value: rate,
    figure: rateText(rate),
    low,
    high,
    colour: series.colour,
  };
  if (hasChanged(run)) return { ...bar, warning: say("notComparable"), look: "striped" };
  return hash === pinned ? bar : { ...bar, warning: say("otherHash") };
}

/** What else ran on the same machine. */
function rivalsOf({ colour }: Series, run: SceneResult): Bar[] {
  const [peer] = [...run.peers].sort((one, other) => other.rate - one.rate);
  const all: [string, number | null | undefined][] = [
    [say("baseline"), run.baselineRate === run.rate ? null : run.baselineRate],
    ["JavaScript", run.javascriptRate],
    [peer?.name, peer?.rate],
  ];
  return all.flatMap(([name, value]) =>
    value ? { name, value, figure: rateText(value), colour, look: "minor" as const } : [],
  );
}
