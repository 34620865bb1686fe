// Where a moving disc first meets a moving body. The disc's path is followed in the body's own
// frame. There it is straight unless the body turns or grows, and then it is followed as short
// chords. Every chord that the disc travels has been swept, so it cannot change sides.

import { Body } from "./body";
import { CROSSING } from "./crossing";
import { Cost, spend } from "./effort";
import { Impact, Met } from "./impact";
import { least, most, NEVER } from "./maths";
import { Path } from "./path";
import { Segment } from "./shape";
import { sweepCircle } from "./sweep-circle";
import { sweepSegment, sweepShape } from "./sweep-shape";
import { INCLUSIVE } from "./tolerances";

/** The radians that a body turns in one chord. A chord strays by 0.5% of the disc's travel. */
const CHORD_TURN = 0.02;

/** A chord is cut back to its touch this often, and then halved too, before none of it is taken. */
const CUTS = 3;
const HALVINGS = 8;

/** A little more than the speed that just clears the next chord, so that the disc gets on. */
const ESCAPE_MARGIN = 1.05;

/** The steepest that a ball which runs round the inside of a circle is turned away from it. */
const STEEPEST_CHORD = 0.25;

/** A piece of the path, as the body sees it. */
@unmanaged
class Chord {
  start: f64;
  x: f64;
  y: f64;
  dx: f64;
  dy: f64;
  scale: f64;

  begin(body: Body, path: Path): void {
    const pose = body.poseAt(path.time);
    this.start = 0;
    this.x = pose.ownX(path.x, path.y);
    this.y = pose.ownY(path.x, path.y);
  }

  /** Sweeps from `start` to `end`. Returns the share of that time, or `NEVER`. */
  sweep(body: Body, path: Path, end: f64, radius: f64, graze: f64): f64 {
    const pose = body.poseAt(path.time + end);
    const x = path.x + path.vx * end;
    const y = path.y + path.vy * end;
    this.dx = pose.ownX(x, y) - this.x;
    this.dy = pose.ownY(x, y) - this.y;
    this.scale = pose.scale;
    return sweepShape(
      body.shape,
      this.x,
      this.y,
      this.dx,
      this.dy,
      radius / pose.scale,
      graze / pose.scale,
    );
  }

  goOnFrom(end: f64): void {
    this.start = end;
    this.x += this.dx;
    this.y += this.dy;
  }
}
const CHORD = changetype<Chord>(memory.data(offsetof<Chord>(), 8));

/** Returns whether the body is met before what `impact` holds. */
export function sweepBody(body: Body, path: Path, radius: f64, graze: f64, impact: Impact): bool {
  if (body.shape.isCircle && body.from.scale === body.to.scale)
    return sweepRound(body, path, radius, graze, impact);
  if (body.isFiled) return sweepStill(body, null, path, radius, graze, impact);
  const span = most(least(impact.time, 1 - path.time), 0);
  const chords = 1 + i32((abs(body.turn) * span) / CHORD_TURN);
  const chord = CHORD;
  spend(chords * 2 * Cost.test);
  chord.begin(body, path);
  for (let index = 1; index <= chords; index++) {
    const end = (span * index) / chords;
    const share = chord.sweep(body, path, end, radius, graze);
    if (share > 1) {
      chord.goOnFrom(end);
      continue;
    }
    const duration = end - chord.start;
    const sinking = -(chord.dx * CROSSING.normalX + chord.dy * CROSSING.normalY) * chord.scale;
    let time = chord.start + duration * share;
    if (body.bendsPaths) time = lastClearTime(body, path, time, radius, graze);
    if (time >= impact.time) return false;
    keep(body, path, time, impact);
    if (body.bendsPaths && duration > 0) {
      const closing = impact.surfaceSpeed - path.vx * impact.normalX - path.vy * impact.normalY;
      impact.escapeSpeed += most(sinking / duration - closing, 0) * ESCAPE_MARGIN;
    }
    return true;
  }
  return false;
}

/** The same for a body that stands still, or for just one of its segments. */
export function sweepStill(
  body: Body,
  segment: Segment | null,
  path: Path,
  radius: f64,
  graze: f64,
  impact: Impact,
): bool {
  const pose = body.to;
  const span = most(least(impact.time, 1 - path.time), 0);
  const endX = path.x + path.vx * span;
  const endY = path.y + path.vy * span;
  const x = pose.ownX(path.x, path.y);
  const y = pose.ownY(path.x, path.y);
  const dx = pose.ownX(endX, endY) - x;
  const dy = pose.ownY(endX, endY) - y;
  const ownRadius = radius / pose.scale;
  const ownGraze = graze / pose.scale;
  spend(2 * Cost.test);
  const share = segment
    ? most(sweepSegment(segment, x, y, dx, dy, ownRadius, ownRadius - ownGraze, NEVER), 0)
    : sweepShape(body.shape, x, y, dx, dy, ownRadius, ownGraze);
  if (share > 1 || span * share >= impact.time) return false;
  const normalX = pose.turnedX(CROSSING.normalX, CROSSING.normalY);
  const normalY = pose.turnedY(CROSSING.normalX, CROSSING.normalY);
  impact.set(Met.body, span * share, normalX, normalY, CROSSING.depth * pose.scale);
  impact.body = body;
  impact.surfaceSpeed = impact.escapeSpeed = impact.slideSpeed = 0;
  return true;
}

/**
 * A circle looks the same at any angle, so the path is straight. `aim.ts` does the same
 * sums.
 */
function sweepRound(body: Body, path: Path, radius: f64, graze: f64, impact: Impact): bool {
  const vx = body.to.x - body.from.x;
  const vy = body.to.y - body.from.y;
  const x = path.x - (body.from.x + vx * path.time);
  const y = path.y - (body.from.y + vy * path.time);
  const size = body.reach;
  const time = sweepCircle(size, x, y, path.vx - vx, path.vy - vy, radius, graze);
  spend(Cost.test);
  // A point looks a little past the tick's end for cells, and a circle must not come on that far.
  if (time >= impact.time || time > (1 - path.time) * INCLUSIVE) return false;
  const normalX = CROSSING.normalX;
  const normalY = CROSSING.normalY;
  impact.set(Met.body, time, normalX, normalY, CROSSING.depth);
  impact.body = body;
  impact.surfaceSpeed = impact.escapeSpeed = vx * normalX + vy * normalY;
  impact.slideSpeed = vy * normalX - vx * normalY;
  if (x * x + y * y >= size * size || size <= radius) impact.slideSpeed += body.turn * size;
  else {
    // Inside, a ball that hugs the circle would meet it without end. It takes one chord a tick.
    const speed = abs(path.vy * normalX - path.vx * normalY - impact.slideSpeed);
    impact.escapeSpeed += speed * least(speed / (2 * (size - radius)), STEEPEST_CHORD);
    impact.slideSpeed -= body.turn * size;
  }
  return true;
}

/** The chord's touch is a little off the true path. Finds a time whose own chord is clear. */
function lastClearTime(body: Body, path: Path, touch: f64, radius: f64, graze: f64): f64 {
  const start = CHORD.start;
  let time = touch;
  for (let tries = 0; tries < CUTS + HALVINGS && time > start; tries++) {
    const share = CHORD.sweep(body, path, time, radius, graze);
    if (share > 1) return time;
    time = start + (time - start) * share * (tries < CUTS ? 1 : 0.5);
  }
  return start;
}

function keep(body: Body, path: Path, time: f64, impact: Impact): void {
  const pose = body.poseAt(path.time + time);
  const normalX = pose.turnedX(CROSSING.normalX, CROSSING.normalY);
  const normalY = pose.turnedY(CROSSING.normalX, CROSSING.normalY);
  const armX = path.x + path.vx * time - pose.x;
  const armY = path.y + path.vy * time - pose.y;
  const growth = (body.to.scale - body.from.scale) / pose.scale;
  const vx = body.to.x - body.from.x - body.turn * armY + growth * armX;
  const vy = body.to.y - body.from.y + body.turn * armX + growth * armY;
  impact.set(Met.body, time, normalX, normalY, CROSSING.depth * pose.scale);
  impact.body = body;
  impact.surfaceSpeed = impact.escapeSpeed = vx * normalX + vy * normalY;
  impact.slideSpeed = vy * normalX - vx * normalY;
}
