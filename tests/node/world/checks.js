// What must be true of a world after every step.

import * as oracle from "./oracle.js";
import { ballsIn, posesIn } from "./support.js";

// Vite's module runner looks an import up on every use, which the soak's inner loops would feel.
const { distanceToLine, distanceToRectangle, encloses, kindOf, linesOf, rectanglesOf, stopsAt } =
  oracle;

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

/** For each kind of ball, a function that names what one would overlap by more than `give`. */
function overlapFinders(options, cells, step, bodies, layers, give) {
  const { open = [], columns, rows, cellWidth, cellHeight, kinds = [{}] } = options;
  return kinds.map((_, index) => {
    const kind = kindOf(options, index);
    const lines = solidsOf(options, step, bodies, kind).flatMap(({ lines }) => lines);
    const rectangles = rectanglesOf(options, cells, kind, layers);
    const least = kind.radius - give;
    return (x, y) => {
      const edges = {
        left: x,
        top: y,
        right: columns * cellWidth - x,
        bottom: rows * cellHeight - y,
      };
      for (const edge in edges)
        if (edges[edge] < (open.includes(edge) ? -give : least)) return `the ${edge} edge`;
      for (const each of rectangles)
        if (distanceToRectangle(each, x, y) < least) return `cell ${each.cell}`;
      for (const line of lines) if (distanceToLine(line, x, y) < least) return `the line ${line}`;
    };
  });
}

/** Throws if any ball overlaps a cell, a closed edge or a body's line that should stop it. */
export function checkClear(options, cells, step, bodies, layers) {
  const finders = overlapFinders(options, cells, step, bodies, layers, toleranceOf(options));
  ballsIn(step.balls).forEach((ball, at) => {
    const { x, y, vx, vy } = ball;
    const what = Number.isFinite(x + y + vx + vy) ? finders[step.kinds[at]](x, y) : "no place";
    if (what) throw new Error(`${JSON.stringify(ball)} is in ${what}`);
  });
}

/** Whether a kind of ball fits in the corner of some cell, and outside every closed body. */
export function hasRoomOutside(options, cells, step, bodies, layers, index) {
  const { columns, cellWidth, cellHeight } = options;
  const give = toleranceOf(options) / 4;
  const overlapAt = overlapFinders(options, cells, step, bodies, layers, give)[index];
  const closed = closedSolidsOf(options, step, bodies, index);
  const inset = Math.max(kindOf(options, index).radius, 6 * give);
  return cells.some((_, cell) => {
    const x = (cell % columns) * cellWidth + inset;
    const y = Math.floor(cell / columns) * cellHeight + inset;
    return !overlapAt(x, y) && !closed.some(({ lines }) => encloses(lines, x, y));
  });
}

/** Whether a ball lay in the box of an open outline that is now put again about where it was. */
export function wasInCup(options, before, put, ballId) {
  const pose = posesIn(before.bodies).find(({ id }) => id === put?.id);
  const ends = options.outlines[pose?.outline];
  if (!pose || pose.outline < FIRST_OPEN || ends.circle) return false;
  const [xs, ys] = [0, 1].map((axis) => [...ends].filter((_, at) => at % 2 === axis));
  const reach = Math.max(...xs.map((x, at) => Math.hypot(x, ys[at]))) * pose.scale;
  const ball = ballsIn(before.balls)[before.ids.indexOf(ballId)];
  const [cos, sin] = [Math.cos(pose.angle) / pose.scale, Math.sin(pose.angle) / pose.scale];
  const [dx, dy] = [ball.x - pose.x, ball.y - pose.y];
  const spans = (list, value) => value >= Math.min(...list) && value <= Math.max(...list);
  const isInBox = spans(xs, dx * cos + dy * sin) && spans(ys, dy * cos - dx * sin);
  return isInBox && Math.hypot(put.x - pose.x, put.y - pose.y) <= reach / 8;
}

function closedSolidsOf(options, step, bodies, index) {
  const isClosed = ({ outline }) => outline < FIRST_OPEN || options.outlines[outline].circle;
  return solidsOf(options, step, bodies, kindOf(options, index)).filter(isClosed);
}

/** Names each pair of a ball and a closed body that it is inside, and that stops it. */
export function enclosures(options, step, bodies) {
  const closed = (options.kinds ?? [{}]).map((_, index) =>
    closedSolidsOf(options, step, bodies, index),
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
  const gone = new Set([...(edits.remove ?? []), ...after.lost]);
  const kept = before.ids.filter((id) => !gone.has(id));
  const added =
    (edits.add?.length ?? 0) / 4 - after.lost.filter((id) => !before.ids.includes(id)).length;
  if (after.ids.length !== kept.length + added || kept.some((id, at) => id !== after.ids[at]))
    throw new Error("a ball is unaccounted for");
}
