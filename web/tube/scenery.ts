import { LINE_SIZE, LineField } from "../../assembly/core/contract.ts";
import type { Shape } from "./shape.ts";
import type { Tube } from "./tube.ts";

/** Scan lines lie close together, so they are drawn finer than outlines. */
const SCAN_WEIGHT = 0.8;

/** A group that changes again within this many frames is crumbling, and is not worth baking yet. */
const SETTLING_FRAMES = 6;

interface Group {
  /** The lines that its shape was made of, and how far they have moved since. */
  lines: Float32Array;
  shape: Shape;
  dx: number;
  dy: number;
  /** The frame in which its lines last did more than move. */
  changedAt: number;
}

/**
 * Draws a frame's lines. Each group is one shape, made again only when it does more than move.
 * Nobody can foresee how a group will wear, so one a frame is baked and the rest are stroked.
 */
export class Scenery {
  #groups: Group[] = [];
  /** Each group as it was first baked, which is how a new level brings it back. */
  readonly #whole = new Map<number, Group>();
  #frame = 0;

  take(lines: Float32Array): void {
    const before = this.#groups;
    const frame = this.#frame++;
    let bakes = frame === 0 ? Infinity : 1;
    this.#groups = [];
    for (let start = 0, end = 0; start < lines.length; start = end) {
      const id = lines[start + LineField.group];
      while (end < lines.length && lines[end + LineField.group] === id) end += LINE_SIZE;
      const now = lines.subarray(start, end);
      const old = before.find((group) => group.lines[LineField.group] === id);
      const group = movedTo(old, now) ?? movedTo(this.#whole.get(id), now) ?? groupOf(now, frame);
      const isCalm = !old || frame - old.changedAt >= SETTLING_FRAMES;
      if (group.shape.fleeting && isCalm && bakes-- > 0) {
        group.shape = { ...group.shape, fleeting: false };
        if (!this.#whole.has(id)) this.#whole.set(id, group);
      }
      this.#groups.push(group);
    }
  }

  draw(tube: Tube): void {
    for (const { shape, dx, dy } of this.#groups) tube.stamp(shape, dx, dy);
  }
}

/** The group at its new place, if `now` is its lines all moved alike. */
function movedTo(group: Group | undefined, now: Float32Array): Group | undefined {
  if (group?.lines.length !== now.length) return undefined;
  const { lines } = group;
  const shift = (at: number): number => now[at] - lines[at];
  const [dx, dy] = [shift(LineField.x1), shift(LineField.y1)];
  for (let at = 0; at < lines.length; at += LINE_SIZE) {
    if (shift(at + LineField.x1) !== dx || shift(at + LineField.x2) !== dx) return undefined;
    if (shift(at + LineField.y1) !== dy || shift(at + LineField.y2) !== dy) return undefined;
  }
  return { ...group, dx, dy };
}

function groupOf(lines: Float32Array, changedAt: number): Group {
  const segments = lines.filter((_, at) => at % LINE_SIZE !== LineField.group);
  const shape = { segments, weight: SCAN_WEIGHT, fleeting: true };
  return { lines: lines.slice(), shape, dx: 0, dy: 0, changedAt };
}
