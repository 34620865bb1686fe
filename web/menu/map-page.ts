// The levels of a path, with the medals won on each. A game can start from any that was reached.

import { lazily } from "../../common/base/lazily.ts";
import type { Colour } from "../../common/drawing/hues.ts";
import { button, clock, picture } from "../kit/controls.ts";
import { h, svg } from "../kit/dom.ts";
import { fillWhenLoaded } from "../kit/retry.ts";
import { isLive } from "../play/machine.ts";
import { type Atlas, MEDALS, type Medals, medalsOf, type Waypoint } from "../play/path.ts";
import { strokeOf } from "../tube/hues.ts";
import type { Context } from "./context.ts";

export function mapPage(context: Context): Node[] {
  return [fillWhenLoaded(h("div", { class: "stack" }), context.words, () => contentsOf(context))];
}

async function contentsOf(context: Context): Promise<Node[]> {
  const { words, host, game, play, scores } = context;
  if (!game.view.path) return [];
  const atlas = await lazily("the map", game.view.path.atlas);
  const medals = medalsOf(host.store, game.view.name, scores.scored ? scores.facts : undefined);
  const won = Object.values(medals).flatMap((bits) => MEDALS.filter(({ bit }) => bits & bit));
  const key = MEDALS.map((medal) => h("span", {}, badge(medal, true), game.words(medal.key)));
  const stops = atlas.levels.map((_, at) => h("li", {}, stop(context, atlas, at + 1, medals)));
  const { score } = play.status();
  return [
    h("p", {}, words("medalCount", { won: won.length, all: stops.length * MEDALS.length })),
    h("p", {}, isLive(play.state) && score > 0 ? words("startEnds", { score }) : ""),
    h("div", { class: "map-key" }, ...key),
    h("ol", { class: "map" }, ...stops),
  ];
}

function stop(context: Context, atlas: Atlas, level: number, medals: Medals): HTMLElement {
  const { words, game, play, sheet } = context;
  const { name, par } = atlas.levels[level - 1];
  const isReached = level === 1 || level in medals;
  const won = MEDALS.filter(({ bit }) => medals[level] & bit);
  const title = [`${game.words(game.view.captions.level)} ${level}`, name].filter(Boolean);
  const about = isReached
    ? [words("par", { time: clock(par) }), ...won.map(({ key }) => game.words(key))]
    : [words("notReached")];
  const start = (): void => {
    sheet.close();
    void play.open({ role: "player", level });
  };
  const key = button("", start, { "aria-label": [...title, ...about].join(", ") });
  key.disabled = !isReached;
  key.append(
    thumbnail(atlas, atlas.levels[level - 1]),
    h("b", {}, name ? `${level} ${name}` : String(level)),
    h(
      "span",
      {},
      ...MEDALS.map((medal) => badge(medal, won.includes(medal))),
      h("small", {}, clock(par)),
    ),
  );
  return key;
}

function badge({ shape }: (typeof MEDALS)[number], isWon: boolean): SVGElement {
  const drawn = picture(shape, 11.5, 11.5);
  if (isWon) drawn.style.stroke = strokeOf(shape.colour);
  drawn.classList.toggle("won", isWon);
  return drawn;
}

/** A stroke for each cell, in a path for each colour. */
function thumbnail({ aspect, inkOf }: Atlas, { rows }: Waypoint): SVGElement {
  const strokes = new Map<Colour, string>();
  rows.forEach((row, y) => {
    [...row].forEach((code, x) => {
      const ink = inkOf(code);
      if (ink) strokes.set(ink, `${strokes.get(ink) ?? ""}M${x} ${y + 0.5}h.88`);
    });
  });
  const paths = [...strokes].map(([ink, d]) => {
    const path = svg("path", { d });
    path.style.stroke = strokeOf(ink);
    return path;
  });
  const box = { viewBox: `0 0 ${rows[0].length} ${rows.length}`, preserveAspectRatio: "none" };
  const size = { width: "100", height: String(100 / aspect) };
  return svg("svg", { class: "thumbnail", "aria-hidden": "true", ...box, ...size }, ...paths);
}
