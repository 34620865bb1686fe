import { type Counts, meanMultiple, perUnit } from "../../../bench/scenes/result/counts.ts";
import { choice, labelled } from "../../kit/controls.ts";
import { h } from "../../kit/dom.ts";
import { barChart } from "./bars.ts";
import SHIPPED from "./instructions.json";
import { knownUnit, rateText } from "./series.ts";
import { say } from "./strings.ts";

const COUNTS: Counts = SHIPPED;

/** The instructions that each CPU needs. They stand apart from the results, which are speeds. */
export function countsView(): HTMLElement {
  const chart = h("div", {}, ...chartOf(""));
  const scenes = COUNTS.scenes.map(({ name }): [string, string] => [name, name]);
  const chooser = choice([["", say("allScenes")], ...scenes], "", (name) =>
    chart.replaceChildren(...chartOf(name)),
  );
  const about = h("div", {}, h("p", {}, say("countsNote")), labelled(say("scene"), chooser));
  const panel = h("div", { class: "bench-panel bench-counts" }, about, chart);
  return h("section", {}, h("h2", {}, say("counts")), panel);
}

/** Of one scene, or of the mean if none has this name. */
function chartOf(sceneName: string): HTMLElement[] {
  const scene = COUNTS.scenes.find(({ name }) => name === sceneName);
  const unit = scene && knownUnit(scene.unit);
  const title = unit ? say(`per-${unit}`) : say("countsMean", { cpu: COUNTS.cpus[0].name });
  const bars = COUNTS.cpus.map(({ name, features }) => {
    const value = scene ? perUnit(scene, name) : meanMultiple(COUNTS, name);
    const figure = rateText(value) + (scene ? "" : "\u00a0×");
    return { name, note: features, value, figure, look: "striped" as const };
  });
  return [h("small", {}, title), barChart(bars, { "aria-label": say("counts") })];
}
