import { HIT_SIZE, SWEEP_SIZE } from "../../../assembly/core/contract.ts";
import { TARGET_SIZE, targetOutlines, targets } from "../portable/hits.ts";

/** An outline, turned about its origin and then moved. */
export interface Target {
  segments: Float32Array;
  x: number;
  y: number;
  cos: number;
  sin: number;
}

/** The formation, as rivals take it. */
export function targetList(): Target[] {
  const outlines = targetOutlines();
  const bodies = targets();
  return Array.from({ length: bodies.length / TARGET_SIZE }, (_, index) => {
    const [outline, x, y, cos, sin] = bodies.subarray(index * TARGET_SIZE);
    return { segments: outlines[outline], x, y, cos, sin };
  });
}

/** The hit kernel's method in plain JavaScript: flat typed arrays, f64, and no garbage. */
export class PlainHits {
  /** Four numbers a body: left, right, top, bottom; and x, y, cos, sin. */
  private readonly boxes: Float64Array;
  private readonly poses: Float64Array;
  private readonly segments: Float64Array[];

  constructor(bodies: readonly Target[]) {
    this.segments = bodies.map(({ segments }) => Float64Array.from(segments));
    this.poses = Float64Array.from(bodies.flatMap(({ x, y, cos, sin }) => [x, y, cos, sin]));
    this.boxes = Float64Array.from(
      bodies.flatMap(({ x, y }, index) => {
        const reach = reachOf(this.segments[index]);
        return [x - reach, x + reach, y - reach, y + reach];
      }),
    );
  }

  sweep(sweeps: Float32Array): Float32Array {
    const boxes = this.boxes;
    const poses = this.poses;
    const hits = new Float32Array((sweeps.length / SWEEP_SIZE) * HIT_SIZE);
    for (let from = 0, to = 0; from < sweeps.length; from += 4, to += 2) {
      const x1 = sweeps[from];
      const y1 = sweeps[from + 1];
      const x2 = sweeps[from + 2];
      const y2 = sweeps[from + 3];
      const left = Math.min(x1, x2);
      const right = Math.max(x1, x2);
      const top = Math.min(y1, y2);
      const bottom = Math.max(y1, y2);
      let body = -1;
      let nearest = Number.POSITIVE_INFINITY;
      for (let at = 0; at < boxes.length; at += 4) {
        if (boxes[at + 2] > bottom || boxes[at + 3] < top) continue;
        if (boxes[at] > right || boxes[at + 1] < left) continue;
        const x = x1 - poses[at];
        const y = y1 - poses[at + 1];
        const cos = poses[at + 2];
        const sin = poses[at + 3];
        const dx = (x2 - x1) * cos + (y2 - y1) * sin;
        const dy = (y2 - y1) * cos - (x2 - x1) * sin;
        const along = firstCrossing(
          this.segments[at >> 2],
          x * cos + y * sin,
          y * cos - x * sin,
          dx,
          dy,
        );
        if (along >= nearest) continue;
        nearest = along;
        body = at >> 2;
      }
      hits[to] = body;
      hits[to + 1] = nearest;
    }
    return hits;
  }
}

function firstCrossing(ends: Float64Array, x: number, y: number, dx: number, dy: number): number {
  let least = Number.POSITIVE_INFINITY;
  for (let at = 0; at < ends.length; at += 4) {
    const x1 = ends[at] - x;
    const y1 = ends[at + 1] - y;
    const x2 = ends[at + 2] - x;
    const y2 = ends[at + 3] - y;
    const side1 = dx * y1 - dy * x1;
    const side2 = dx * y2 - dy * x2;
    if (side1 * side2 > 0) continue;
    const depth1 = dx * x1 + dy * y1;
    const depth = depth1 + (side1 / (side1 - side2)) * (dx * x2 + dy * y2 - depth1);
    if (depth >= 0 && depth < least) least = depth;
  }
  const fullDepth = dx * dx + dy * dy;
  return least <= fullDepth ? least / fullDepth : Number.POSITIVE_INFINITY;
}

function reachOf(ends: Float64Array): number {
  let reach = 0;
  for (let at = 0; at < ends.length; at += 2)
    reach = Math.max(reach, Math.hypot(ends[at], ends[at + 1]));
  return reach;
}
