// The world's geometry again, slowly and in f64: everything is a list of lines, and every line is
// tried. It shares no code and no shortcut with the core.

/** The rectangle of each live cell. */
export function rectanglesOf({ columns, cellWidth, cellHeight, tunnelling }, cells) {
  const rectangles = [];
  cells.forEach((strength, cell) => {
    if (strength === 0) return;
    const rim = tunnelling && strength < 255 ? cellHeight / 8 : 0;
    const [left, top] = [(cell % columns) * cellWidth, Math.floor(cell / columns) * cellHeight];
    rectangles.push({
      cell,
      left,
      top: top + rim,
      right: left + cellWidth,
      bottom: top + cellHeight - rim,
    });
  });
  return rectangles;
}

const sidesOf = ({ cell, left, top, right, bottom }) =>
  [
    [left, top, right, top],
    [right, top, right, bottom],
    [left, bottom, right, bottom],
    [left, top, left, bottom],
  ].map((ends) => ({ ends, cell }));

/** A body's segments, where it stands. */
export function linesOf({ outlines }, { outline, x, y, angle = 0, scale = 1 }) {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  const place = (u, v) => [x + u * cos - v * sin, y + u * sin + v * cos];
  const ends = outlines[outline];
  return Array.from({ length: ends.length / 4 }, (_, at) => [
    ...place(ends[4 * at], ends[4 * at + 1]),
    ...place(ends[4 * at + 2], ends[4 * at + 3]),
  ]);
}

function nearestOn([x1, y1, x2, y2], x, y) {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.min(
    Math.max(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy) || 0, 0),
    1,
  );
  return [x1 + dx * share, y1 + dy * share];
}

export function distanceToLine(line, x, y) {
  const [nearX, nearY] = nearestOn(line, x, y);
  return Math.hypot(x - nearX, y - nearY);
}

/** Negative inside. */
export function distanceToRectangle({ left, top, right, bottom }, x, y) {
  const [across, down] = [Math.max(left - x, x - right), Math.max(top - y, y - bottom)];
  return across > 0 && down > 0 ? Math.hypot(across, down) : Math.max(across, down);
}

export function encloses(lines, x, y) {
  const crosses = ([x1, y1, x2, y2]) =>
    y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  return lines.filter(crosses).length % 2 === 1;
}

export function distanceBetweenLines(one, other) {
  const ray = { x: one[0], y: one[1], vx: one[2] - one[0], vy: one[3] - one[1] };
  if (meeting(other, ray, 0)?.time <= 1) return 0;
  const fromEnds = (from, to) => [
    distanceToLine(to, from[0], from[1]),
    distanceToLine(to, from[2], from[3]),
  ];
  return Math.min(...fromEnds(one, other), ...fromEnds(other, one));
}

/** When a moving disc first touches a line that it is closing on, and the normal there. */
export function meeting(ends, { x, y, vx, vy }, radius) {
  const [x1, y1, x2, y2] = ends;
  const length = Math.hypot(x2 - x1, y2 - y1);
  const found = [];
  const side = Math.sign((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1));
  const [normalX, normalY] = [(side * (y2 - y1)) / length, (side * (x1 - x2)) / length];
  const closing = -(vx * normalX + vy * normalY);
  if (closing > 1e-12) {
    const time = Math.max(((x - x1) * normalX + (y - y1) * normalY - radius) / closing, 0);
    const along = ((x + vx * time - x1) * (x2 - x1) + (y + vy * time - y1) * (y2 - y1)) / length;
    if (along >= 0 && along <= length) found.push({ time, normalX, normalY });
  }
  for (const [dx, dy] of radius > 0
    ? [
        [x - x1, y - y1],
        [x - x2, y - y2],
      ]
    : []) {
    const [a, b, c] = [vx * vx + vy * vy, dx * vx + dy * vy, dx * dx + dy * dy - radius * radius];
    if (b >= -1e-12 || b * b < a * c) continue;
    const time = Math.max((-b - Math.sqrt(b * b - a * c)) / a, 0);
    const distance = Math.hypot(dx + vx * time, dy + vy * time);
    found.push({
      time,
      normalX: (dx + vx * time) / distance,
      normalY: (dy + vy * time) / distance,
    });
  }
  return found.sort((one, other) => one.time - other.time)[0];
}

/** The lines of the cells and of bodies, each with its `cell` or its `body`. */
export function sceneryOf(options, cells, bodies) {
  const ofBodies = bodies.flatMap((body) => linesOf(options, body).map((ends) => ({ ends, body })));
  return [...rectanglesOf(options, cells).flatMap(sidesOf), ...ofBodies];
}

/** Every meeting within `span`, soonest first. `since` is how long the bodies have been moving. */
export function meetings(scenery, ball, radius, span, since = 0) {
  const found = scenery.map((line) => {
    const { vx = 0, vy = 0 } = line.body ?? {};
    const seen = {
      x: ball.x - vx * since,
      y: ball.y - vy * since,
      vx: ball.vx - vx,
      vy: ball.vy - vy,
    };
    const met = meeting(line.ends, seen, radius);
    return met && { ...met, ...line, surface: vx * met.normalX + vy * met.normalY };
  });
  return found.filter((met) => met?.time <= span).sort((one, other) => one.time - other.time);
}

/** Contacts closer together than this could come in either order, once rounding has had its say. */
const TOO_CLOSE = 0.01;

/**
 * One tick of one ball in a closed world, among bodies that do not spin. It wears `cells`. Returns
 * the ball and its number of contacts, or nothing where the outcome hangs on a tie.
 */
export function tickOf(options, cells, bodies, start) {
  const { radius = 0, bounce = 1, gravity = 0, columns, rows, cellWidth, cellHeight } = options;
  const edges = sidesOf({ left: 0, top: 0, right: columns * cellWidth, bottom: rows * cellHeight });
  const ball = { ...start, vy: Math.fround(start.vy + Math.fround(gravity)), contacts: 0 };
  const move = (time) =>
    Object.assign(ball, { x: ball.x + ball.vx * time, y: ball.y + ball.vy * time });
  for (let time = 0, last; ; ball.contacts++) {
    const scenery = [...edges, ...sceneryOf(options, cells, bodies)];
    const isOnLine = ({ ends }) => distanceToLine(ends, ball.x, ball.y) < TOO_CLOSE;
    // A point that lies on a line is on neither side of it, as far as the oracle can tell.
    if ((time === 0 || bounce === 0) && scenery.some(isOnLine)) return undefined;
    const [met, ...later] = meetings(scenery, ball, radius, 1 - time + TOO_CLOSE, time);
    if (!met) return move(1 - time);
    const { normalX, normalY, surface, cell } = met;
    const closing = surface - ball.vx * normalX - ball.vy * normalY;
    const rival = later.find((other) => other.cell !== cell || other.normalX !== normalX);
    const isTie = rival && (rival.time - met.time) * closing < TOO_CLOSE / 10;
    const isFresh = met.time * closing > TOO_CLOSE && Math.abs(1 - time - met.time) > TOO_CLOSE;
    if (isTie || !isFresh || closing < 0.1 + 2 * Math.abs(gravity) || ball.contacts > 2)
      return undefined;
    // A pinch has a rule of its own.
    if (surface > 0 && last && normalX * last.normalX + normalY * last.normalY < -0.49)
      return undefined;
    last = met;
    move(met.time);
    time += met.time;
    const change = closing + bounce * Math.max(closing + gravity * normalY * (1 - 2 * time), 0);
    ball.vx += normalX * change;
    ball.vy += normalY * change;
    if (cells[cell] < 255) cells[cell]--;
  }
}
