import { button, checkbox } from "../../kit/controls.ts";
import { h } from "../../kit/dom.ts";
import { cardOf } from "./cards.ts";
import { curvesOf } from "./curves.ts";
import type { Entries, Entry } from "./entries.ts";
import { sceneDetails } from "./scene-details.ts";
import { badge, type Series, seriesOf } from "./series.ts";
import { Standing } from "./standing.ts";
import { say } from "./strings.ts";

/** Every part of the page that shows results. */
export class ResultsView {
  readonly #entries: Entries;
  readonly #hiddenResults = new Set<string>();
  readonly #unfoldedScenes = new Set<string>();
  readonly #removed: Entry[] = [];
  #all: Series[] = [];

  readonly #standing = new Standing();
  readonly #legend = h("div", { class: "bench-legend", role: "group", "aria-label": say("shown") });
  readonly #curves = h("div", { class: "bench-panels" });
  readonly #scenes = h("div", { class: "bench-panels bench-scenes" });
  readonly #title = h("h2", { tabindex: "-1" }, say("results"));
  readonly #undo = button(say("undoRemoval"), () => this.#putBack());
  readonly #ownCards = h("ul", { class: "bench-panels" });
  readonly #shippedCards = h("ul", { class: "bench-panels" });

  readonly standing = this.#standing.element;
  readonly charts = [
    h("section", {}, h("h2", {}, say("scaling")), this.#legend, this.#curves),
    h(
      "details",
      { class: "bench-fold" },
      h("summary", {}, h("h2", {}, say("scenes"))),
      h("p", {}, say("chartNote")),
      h("p", {}, say("peersNote")),
      this.#scenes,
    ),
  ];
  readonly cards = h(
    "section",
    {},
    h("div", { class: "bench-head" }, this.#title, this.#undo),
    this.#ownCards,
    h("details", {}, h("summary", {}, say("shipped")), this.#shippedCards),
  );

  constructor(entries: Entries) {
    this.#entries = entries;
    this.draw();
  }

  /** Does nothing while the results are the same, since a new drawing loses the keyboard's place. */
  draw(): void {
    this.#undo.hidden = this.#removed.length === 0;
    const all = this.#entries.all.map(seriesOf);
    if (JSON.stringify(all) === JSON.stringify(this.#all)) return;
    this.#all = all;
    const cards = (areShipped: boolean): HTMLElement[] =>
      all
        .filter(({ origin }) => (origin === "shipped") === areShipped)
        .map((series) => cardOf(series, (entry) => this.#remove(entry)));
    const plotted = all.filter(({ result }) => result.scenes.length > 0 || result.scaling);
    this.#standing.draw(all);
    this.#legend.replaceChildren(...plotted.map((series) => this.#switchFor(series)));
    this.#drawCharts();
    this.#ownCards.replaceChildren(...cards(false));
    this.#shippedCards.replaceChildren(...cards(true));
  }

  #switchFor(series: Series): HTMLElement {
    const tick = checkbox(!this.#hiddenResults.has(series.id), (isShown) => {
      if (isShown) this.#hiddenResults.delete(series.id);
      else this.#hiddenResults.add(series.id);
      this.#drawCharts();
    });
    return h("label", {}, tick, badge(series), " ", h("span", {}, series.name));
  }

  #drawCharts(): void {
    const shown = this.#all.filter(({ id }) => !this.#hiddenResults.has(id));
    this.#curves.replaceChildren(...curvesOf(shown));
    this.#scenes.replaceChildren(...sceneDetails(shown, this.#unfoldedScenes));
  }

  #remove(entry: Entry): void {
    this.#removed.push(entry);
    this.#entries.remove(entry);
    this.draw();
    this.#undo.focus();
  }

  #putBack(): void {
    const entry = this.#removed.pop();
    if (entry) this.#entries.keep(entry);
    this.draw();
    if (this.#undo.hidden) this.#title.focus();
  }
}
