// What must be true of a world after every step.

import {
  distanceToLine,
  distanceToRectangle,
  encloses,
  kindOf,
  linesOf,
  rectanglesOf,
  stopsAt,
} from "./oracle.js";
import { ballsIn, posesIn } from "./support.js";

/** Of the random outlines that are not circles, those before this index are closed. */
const FIRST_OPEN = 3;

/** The most by which rounding may leave a ball inside anything: four steps of an f32. */
function toleranceOf({ columns, rows, cellWidth, cellHeight }) {
  return 4 * 2 ** (Math.floor(Math.log2(Math.max(columns * cellWidth, rows * cellHeight))) - 23);
}

/** The bodies that stop a kind of ball, each with its lines. `bodies` has them as they were put. */
function solidsOf(options, step, bodies, kind) {
  return posesIn(step.bodies)
    .filter(({ id }) => stopsAt(kind, bodies?.get(id) ?? {}))
    .map((pose) => ({ ...pose, lines: linesOf(options, pose) }));
}

/** Throws if any ball overlaps a cell, a closed edge or a body's line that should stop it. */
export function checkClear(options, cells, step, bodies, layers) {
  const { open = [], columns, rows, cellWidth, cellHeight, kinds = [{}] } = options;
  const views = kinds.map((_, index) => {
    const kind = kindOf(options, index);
    const lines = solidsOf(options, step, bodies, kind).flatMap(({ lines }) => lines);
    return { radius: kind.radius, lines, rectangles: rectanglesOf(options, cells, kind, layers) };
  });
  ballsIn(step.balls).forEach((ball, at) => {
    const { radius, lines, rectangles } = views[step.kinds[at]];
    const least = radius - toleranceOf(options);
    const { x, y } = ball;
    const fail = (what) => {
      throw new Error(`${JSON.stringify(ball)} is in ${what}`);
    };
    if (!Object.values(ball).every(Number.isFinite)) fail("no place");
    const edges = {
      left: x,
      top: y,
      right: columns * cellWidth - x,
      bottom: rows * cellHeight - y,
    };
    for (const edge in edges)
      if (edges[edge] < (open.includes(edge) ? least - radius : least)) fail(`the ${edge} edge`);
    for (const each of rectangles)
      if (distanceToRectangle(each, x, y) < least) fail(`cell ${each.cell}`);
    for (const line of lines) if (distanceToLine(line, x, y) < least) fail(`the line ${line}`);
  });
}

/** Names each pair of a ball and a closed body that it is inside, and that stops it. */
export function enclosures(options, step, bodies) {
  const isClosed = ({ outline }) => outline < FIRST_OPEN || options.outlines[outline].circle;
  const closed = (options.kinds ?? [{}]).map((_, index) =>
    solidsOf(options, step, bodies, kindOf(options, index)).filter(isClosed),
  );
  return ballsIn(step.balls).flatMap(({ x, y }, at) =>
    closed[step.kinds[at]]
      .filter(({ lines }) => encloses(lines, x, y))
      .map(({ id }) => `${step.ids[at]} in ${id}`),
  );
}

export function checkAccounts(before, after, edits, mayLose) {
  if (!mayLose && after.lost.length > 0)
    throw new Error("a ball was lost in a closed world with room for it");
  const kept = [...before.ids].filter(
    (id) => !edits.remove?.includes(id) && !after.lost.includes(id),
  );
  const added =
    (edits.add?.length ?? 0) / 4 - after.lost.filter((id) => !before.ids.includes(id)).length;
  if (
    `${after.ids.slice(0, kept.length)}` !== `${kept}` ||
    after.ids.length !== kept.length + added
  ) {
    throw new Error("a ball is unaccounted for");
  }
}
