// The world's geometry again, slowly and in f64: everything is a list of lines, and every line is
// tried. It shares no code and no shortcut with the core.

/** A kind of ball, with every default. */
export function kindOf({ radius = 0, bounce = 1, kinds = [{}] }, index = 0) {
  const given = Object.entries(kinds[index]).filter(([, value]) => value !== undefined);
  const usual = { friction: 0, drag: 0, maxSpeed: Infinity, weight: 1, turn: 0, damage: 1 };
  return { radius, bounce, ...usual, layer: 1, mask: -1, ...Object.fromEntries(given) };
}

/** Whether a kind of ball bounces off a body. */
export function stopsAt(kind, { sensor, strength, layer = 1, mask = -1 }) {
  const meet = (kind.layer & mask) !== 0 && (layer & kind.mask) !== 0;
  return meet && !sensor && !(strength && kind.onHit === "pierce");
}

/** The rectangle of each live cell, or of each that stops a kind of ball. */
export function rectanglesOf({ columns, cellWidth, cellHeight, tunnelling }, cells, kind, layers) {
  const rectangles = [];
  cells.forEach((strength, cell) => {
    if (strength === 0 || (kind?.onHit === "pierce" && strength < 255)) return;
    if (kind && kind.mask !== -1 && !(kind.mask & (layers?.[cell] ?? 1))) return;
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

/** A body's segments, where it stands. A circle is one "line" of three numbers: x, y and radius. */
export function linesOf({ outlines }, { outline, x, y, angle = 0, scale = 1 }) {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  const place = (u, v) => [x + u * cos - v * sin, y + u * sin + v * cos];
  const ends = outlines[outline];
  if (ends.circle) return [[x, y, ends.circle * scale]];
  return Array.from({ length: ends.length / 4 }, (_, at) => [
    ...place(ends[4 * at], ends[4 * at + 1]),
    ...place(ends[4 * at + 2], ends[4 * at + 3]),
  ]);
}

/** The soak spends much of its time on distances, and `Math.hypot` is many times as slow. */
const lengthOf = (x, y) => Math.sqrt(x * x + y * y);

const isCircle = (line) => line.length === 3;

export function distanceToLine(line, x, y) {
  const fromX = x - line[0];
  const fromY = y - line[1];
  if (isCircle(line)) return Math.abs(lengthOf(fromX, fromY) - line[2]);
  const dx = line[2] - line[0];
  const dy = line[3] - line[1];
  const share = Math.min(Math.max((fromX * dx + fromY * dy) / (dx * dx + dy * dy) || 0, 0), 1);
  return lengthOf(fromX - dx * share, fromY - dy * share);
}

/** Negative inside. */
export function distanceToRectangle({ left, top, right, bottom }, x, y) {
  const across = Math.max(left - x, x - right);
  const down = Math.max(top - y, y - bottom);
  return across > 0 && down > 0 ? lengthOf(across, down) : Math.max(across, down);
}

export function encloses(lines, x, y) {
  if (isCircle(lines[0])) return Math.hypot(x - lines[0][0], y - lines[0][1]) < lines[0][2];
  const crosses = ([x1, y1, x2, y2]) =>
    y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  return lines.filter(crosses).length % 2 === 1;
}

export function distanceBetweenLines(one, other) {
  if (isCircle(other) && !isCircle(one)) return distanceBetweenLines(other, one);
  if (isCircle(one)) {
    const [x, y, radius] = one;
    const away = (at) => Math.hypot(other[at] - x, other[at + 1] - y);
    const furthest = isCircle(other) ? away(0) + other[2] : Math.max(away(0), away(2));
    return Math.max(distanceToLine(other, x, y) - radius, radius - furthest, 0);
  }
  const ray = { x: one[0], y: one[1], vx: one[2] - one[0], vy: one[3] - one[1] };
  if (meeting(other, ray, 0)?.time <= 1) return 0;
  const fromEnds = (from, to) => [
    distanceToLine(to, from[0], from[1]),
    distanceToLine(to, from[2], from[3]),
  ];
  return Math.min(...fromEnds(one, other), ...fromEnds(other, one));
}

function meetingCircle([centreX, centreY, size], { x, y, vx, vy }, radius) {
  const [dx, dy] = [x - centreX, y - centreY];
  const side = Math.hypot(dx, dy) < size ? -1 : 1;
  const reach = size + side * radius;
  const [a, b, c] = [vx * vx + vy * vy, dx * vx + dy * vy, dx * dx + dy * dy - reach * reach];
  if (a === 0 || b * b < a * c || (side > 0 && b >= 0)) return undefined;
  const time = Math.max((-b - side * Math.sqrt(b * b - a * c)) / a, 0);
  const [normalX, normalY] = [dx + vx * time, dy + vy * time].map((out) => (side * out) / reach);
  return { time, normalX, normalY, curve: side < 0 ? reach : Infinity };
}

/** When a moving disc first touches a line that it is closing on, and the normal there. */
export function meeting(ends, { x, y, vx, vy }, radius) {
  if (isCircle(ends)) return meetingCircle(ends, { x, y, vx, vy }, radius);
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
export function sceneryOf(options, cells, bodies, kind, layers) {
  const ofBodies = bodies.flatMap((body) => linesOf(options, body).map((ends) => ({ ends, body })));
  return [...rectanglesOf(options, cells, kind, layers).flatMap(sidesOf), ...ofBodies];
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

/** A ball's velocity for a tick: drag and turning, then gravity, and then its top speed. */
function steered({ vx, vy }, { drag, turn, maxSpeed }, [pullX, pullY]) {
  const [cos, sin] = [Math.cos(turn) * (1 - drag), Math.sin(turn) * (1 - drag)];
  return capped({ vx: vx * cos - vy * sin + pullX, vy: vx * sin + vy * cos + pullY }, maxSpeed);
}

function capped({ vx, vy }, maxSpeed) {
  const share = Math.min(maxSpeed / Math.hypot(vx, vy), 1);
  return { vx: vx * share, vy: vy * share };
}

/**
 * One tick of one ball in a closed world, among bodies that do not spin. `state` has the `cells`,
 * their `layers` and the `bodies`, which it wears and paints, and `gravity`. Returns the ball and
 * its number of contacts, or nothing where the outcome hangs on a tie.
 */
export function tickOf(options, state, start, kind = kindOf(options)) {
  const { columns, rows, cellWidth, cellHeight } = options;
  const { cells, layers, gravity } = state;
  const edges = sidesOf({ left: 0, top: 0, right: columns * cellWidth, bottom: rows * cellHeight });
  const pull = gravity.map((part) => part * kind.weight);
  const ball = { ...start, ...steered(start, kind, pull), contacts: 0 };
  const painted = [];
  const move = (time) =>
    Object.assign(ball, { x: ball.x + ball.vx * time, y: ball.y + ball.vy * time });
  const finish = (more) => {
    for (const cell of painted) layers[cell] = kind.paints;
    return Object.assign(ball, capped(ball, kind.maxSpeed), more);
  };
  for (let time = 0, last; ; ball.contacts++) {
    const solid = state.bodies.filter((body) => stopsAt(kind, body));
    const scenery = [...edges, ...sceneryOf(options, cells, solid, kind, layers)];
    const isOnLine = ({ ends }) => distanceToLine(ends, ball.x, ball.y) < TOO_CLOSE;
    // A point that lies on a line is on neither side of it, as far as the oracle can tell.
    if (time === 0 ? scenery.some(isOnLine) : last.bounce === 0 && kind.radius === 0)
      return undefined;
    const [met, ...later] = meetings(scenery, ball, kind.radius, 1 - time + TOO_CLOSE, time);
    if (!met) return finish(move(1 - time));
    const { normalX, normalY, surface, cell, body, curve = Infinity } = met;
    const { bounce = kind.bounce, friction = kind.friction, kick = 0, vx = 0, vy = 0 } = body ?? {};
    const closing = surface - ball.vx * normalX - ball.vy * normalY;
    const rival = later.find((other) => other.cell !== cell || other.normalX !== normalX);
    const isTie = rival && (rival.time - met.time) * closing < TOO_CLOSE / 10;
    const isFresh = met.time * closing > TOO_CLOSE && Math.abs(1 - time - met.time) > TOO_CLOSE;
    if (isTie || !isFresh || closing < 0.1 + 2 * Math.hypot(...pull) || ball.contacts > 2)
      return undefined;
    // A pinch has a rule of its own.
    if (surface > 0 && last && normalX * last.normalX + normalY * last.normalY < -0.49)
      return undefined;
    last = { ...met, bounce };
    move(met.time);
    time += met.time;

    if (cell !== undefined && kind.paints) painted.push(cell);
    if (cells[cell] < 255) cells[cell] = Math.max(cells[cell] - kind.damage, 0);
    if (body?.strength) body.strength = Math.max(body.strength - kind.damage, 0);
    state.bodies = state.bodies.filter(({ strength }) => strength !== 0);
    if (kind.onHit === "vanish") return finish({ isLost: true });

    const along = pull[0] * normalX + pull[1] * normalY;
    const leaving = bounce * Math.max(closing + along * (1 - 2 * time), 0) + kick;
    const slip = (ball.vy - vy) * normalX - (ball.vx - vx) * normalY;
    // So has a ball that hugs the inside of a circle.
    if (leaving < (slip * slip) / curve) return undefined;
    const push = closing + leaving;
    const rub = Math.sign(slip) * Math.min(Math.abs(slip), friction * push);
    ball.vx += normalX * push + normalY * rub;
    ball.vy += normalY * push - normalX * rub;
  }
}
