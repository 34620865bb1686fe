// check2d's own tree finds what is near. Rays then use its line test directly, which spares them
// `System.raycast`'s insertion into the tree and its test for overlap.

import { HIT_SIZE, SWEEP_SIZE } from "../../../worker/entries/engine.ts";
import type { Target } from "../../scenes/plain/hits.ts";
import { turnBack } from "../../scenes/portable/bodies.ts";
import { firstRocks, RAYS, ROCKS, rockOutlines, rockRays } from "../../scenes/portable/rocks.ts";
import { Run } from "../../scenes/portable/scene.ts";
import type { Library } from "./library.ts";

interface Point {
  x: number;
  y: number;
}

/** A rock is put into the tree again only once it has moved this far. Of 0 to 24, 3 to 10 are fastest. */
const PADDING = 6;

const cornersOf = (segments: Float32Array): Point[] =>
  Array.from({ length: segments.length / 4 }, (_, at) => ({
    x: segments[4 * at],
    y: segments[4 * at + 1],
  }));

/** Writes a record of `HitField` for each sweep. */
function castAll(
  check2d: Library,
  system: Library,
  sweeps: Float32Array,
  hits: Float32Array,
): void {
  const { intersectLineLine } = check2d;
  for (let from = 0, to = 0; from < sweeps.length; from += SWEEP_SIZE, to += HIT_SIZE) {
    const start = { x: sweeps[from], y: sweeps[from + 1] };
    const end = { x: sweeps[from + 2], y: sweeps[from + 3] };
    const near = system.search({
      minX: Math.min(start.x, end.x),
      minY: Math.min(start.y, end.y),
      maxX: Math.max(start.x, end.x),
      maxY: Math.max(start.y, end.y),
    });
    let nearest = Number.POSITIVE_INFINITY;
    hits[to] = -1;
    for (const { pos, calcPoints, userData } of near) {
      // A body's corners are already turned, and lie about its position.
      const own = { x: start.x - pos.x, y: start.y - pos.y };
      const ray = { start: own, end: { x: end.x - pos.x, y: end.y - pos.y } };
      for (let at = 0, last = calcPoints.length - 1; at < calcPoints.length; last = at++) {
        const point = intersectLineLine(ray, { start: calcPoints[last], end: calcPoints[at] });
        if (!point) continue;
        const squared = (point.x - own.x) ** 2 + (point.y - own.y) ** 2;
        if (squared >= nearest) continue;
        nearest = squared;
        hits[to] = userData.id;
      }
    }
    hits[to + 1] = Math.sqrt(nearest / ((end.x - start.x) ** 2 + (end.y - start.y) ** 2));
  }
}

export function check2dSweeper(check2d: Library, targets: Target[]): Api.HitKernel {
  const system = new check2d.System();
  targets.forEach(({ segments, x, y, cos, sin }, id) => {
    const options = { isStatic: true, angle: Math.atan2(sin, cos), userData: { id } };
    system.createPolygon({ x, y }, cornersOf(segments), options);
  });
  return {
    sweep(sweeps) {
      const hits = new Float32Array((sweeps.length / SWEEP_SIZE) * HIT_SIZE);
      castAll(check2d, system, sweeps, hits);
      return hits;
    },
  };
}

export function check2dRocks(check2d: Library): Run {
  const system = new check2d.System();
  const outlines = rockOutlines();
  const rocks = firstRocks();
  const bodies = rocks.map(({ id, outline, x, y, angle, scale }) => {
    const corners = cornersOf(outlines[outline].map((value) => value * scale));
    return system.createPolygon({ x, y }, corners, { angle, padding: PADDING, userData: { id } });
  });
  const rays = rockRays();
  const hits = new Float32Array(RAYS * HIT_SIZE);
  const turned: Api.MovingBody[] = [];
  const touching: number[] = [];
  let tick = 0;
  return Object.assign(new Run(), {
    advance() {
      turnBack(rocks, tick++, turned);
      for (const { id, vx, vy, spin } of rocks) {
        const body = bodies[id];
        body.setPosition(body.pos.x + vx, body.pos.y + vy, false).setAngle(body.angle + spin);
      }
      touching.length = 0;
      for (const body of bodies) {
        const { id } = body.userData;
        // `checkAll` would test each pair twice.
        for (const other of system.search(body.bbox)) {
          if (other.userData.id > id && system.checkCollision(body, other))
            touching.push(id, other.userData.id);
        }
      }
      castAll(check2d, system, rays, hits);
    },
    answer() {
      const answer = new Float64Array(RAYS + ROCKS);
      answer.set(hits.filter((_, at) => at % HIT_SIZE === 1));
      for (const id of touching) answer[RAYS + id]++;
      return answer;
    },
  });
}
