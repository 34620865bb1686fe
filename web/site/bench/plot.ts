// A line chart in SVG. An axis that spans more than two powers of ten is logarithmic.

import { h, svg } from "../../kit/dom.ts";
import { language } from "../../page/visitor.ts";
import { countText } from "./series.ts";

export interface Curve {
  name: string;
  letter: string;
  colour: string;
  bold?: boolean;
  dashed?: boolean;
  points: [x: number, y: number][];
}

interface Axis {
  marks: number[];
  /** From 0 to 1. */
  share(value: number): number;
}

const [WIDTH, HEIGHT] = [300, 220];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, 276, 10, 196];
const LABEL_HEIGHT = 11;
const LOGARITHMIC_SPAN = 100;
const BRIEF = new Intl.NumberFormat(language, { notation: "compact", maximumSignificantDigits: 3 });

function axisOf(values: number[], whole: boolean): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  if (most / least > LOGARITHMIC_SPAN) {
    const [from, to] = [Math.floor(Math.log10(least)), Math.ceil(Math.log10(most))];
    const stride = Math.ceil((to - from) / 6);
    const count = Math.floor((to - from) / stride) + 1;
    const marks = Array.from({ length: count }, (_, at) => 10 ** (from + at * stride));
    return { marks, share: (value) => (Math.log10(value) - from) / (to - from) };
  }
  const power = 10 ** Math.floor(Math.log10(most / 5));
  const round =
    [1, 2, 5, 10].map((times) => times * power).find((size) => most / size <= 5) ?? most;
  const step = whole ? Math.ceil(round) : round;
  const steps = Math.ceil(most / step);
  const marks = Array.from({ length: steps + 1 }, (_, at) => at * step);
  return { marks, share: (value) => value / (steps * step) };
}

/** Moves labels down until each is clear of the one above. */
function spreadOut(heights: number[]): number[] {
  const spread = [...heights];
  let free = 0;
  for (const at of [...heights.keys()].sort((one, other) => heights[one] - heights[other])) {
    spread[at] = Math.max(heights[at], free);
    free = spread[at] + LABEL_HEIGHT;
  }
  return spread;
}

/** Nothing, if no curve has a point. `describe` puts a height into words. */
export function plot(
  title: string,
  unit: string,
  all: Curve[],
  describe: (y: number) => string,
): HTMLElement[] {
  const curves = all.filter(({ points }) => points.length > 0);
  if (curves.length === 0) return [];
  const everyPoint = curves.flatMap(({ points }) => points);
  const across = axisOf(
    everyPoint.map(([x]) => x),
    true,
  );
  const down = axisOf(
    everyPoint.map(([, y]) => y),
    false,
  );
  const xOf = (x: number): number => LEFT + across.share(x) * (RIGHT - LEFT);
  const yOf = (y: number): number => BOTTOM - down.share(y) * (BOTTOM - TOP);
  const text = (x: number, y: number, anchor: string, words: string): SVGElement =>
    svg("text", { x: `${x}`, y: `${y}`, "text-anchor": anchor }, words);

  const grid = [
    ...across.marks.flatMap((mark) => [
      svg("path", { d: `M${xOf(mark)} ${TOP}V${BOTTOM}` }),
      text(xOf(mark), BOTTOM + 16, "middle", BRIEF.format(mark)),
    ]),
    ...down.marks.flatMap((mark) => [
      svg("path", { d: `M${LEFT} ${yOf(mark)}H${RIGHT}` }),
      text(LEFT - 6, yOf(mark) + 4, "end", BRIEF.format(mark)),
    ]),
  ];
  const lettered = curves.filter(({ dashed }) => !dashed);
  const heights = spreadOut(lettered.map(({ points }) => yOf(points[points.length - 1][1])));
  const lines = curves.map((curve) => {
    const { name, letter, colour, bold, dashed, points } = curve;
    const places = points.map(([x, y]) => [xOf(x), yOf(y)]);
    const [lastX] = places[places.length - 1];
    const stroke = { fill: "none", stroke: colour, "stroke-dasharray": dashed ? "3 3" : "none" };
    const words = `${name}: ${points.map(([x, y]) => `${countText(x)}: ${describe(y)}`).join("; ")}`;
    return svg(
      "g",
      { fill: colour, role: "img", "aria-label": words, class: bold ? "own" : "" },
      svg("title", {}, words),
      svg("polyline", { points: places.join(" "), ...stroke }),
      ...(dashed ? [] : places).map(([x, y]) => svg("circle", { cx: `${x}`, cy: `${y}`, r: "2" })),
      dashed ? "" : text(lastX + 7, heights[lettered.indexOf(curve)] + 4, "start", letter),
    );
  });
  const picture = svg(
    "svg",
    { class: "bench-plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}` },
    svg("g", { class: "bench-grid", "aria-hidden": "true" }, ...grid),
    // The first is this device's, and lies on top.
    ...lines.reverse(),
  );
  return [
    h("section", { class: "bench-panel" }, h("h3", {}, title, " ", h("small", {}, unit)), picture),
  ];
}
