// Ways to make segments. They are equal on every engine, so a world may have them as outlines.

import { cos, sin } from "../base/trigonometry.ts";

/** The segments that join the points x, y, x, y… in order. */
export function path(...points: number[]): number[] {
  const segments: number[] = [];
  for (let at = 2; at < points.length; at += 2) segments.push(...points.slice(at - 2, at + 2));
  return segments;
}

/** Twelve sides of an ellipse. `width` and `height` are its radii. */
export function ring(x: number, y: number, width: number, height = width): number[] {
  const corners = Array.from({ length: 13 }, (_, corner) => (corner * Math.PI) / 6);
  return path(...corners.flatMap((angle) => [x + cos(angle) * width, y + sin(angle) * height]));
}

/** The turn at each corner of an arc, in radians. It is small enough for a ball to roll round. */
const ARC_STEP = Math.PI / 24;

/** Part of a circle, between two angles in radians. They run clockwise from the x axis. */
export function arc(x: number, y: number, radius: number, from: number, to: number): number[] {
  const sides = Math.ceil(Math.abs(to - from) / ARC_STEP) || 1;
  const corners = Array.from({ length: sides + 1 }, (_, at) => from + ((to - from) * at) / sides);
  return path(...corners.flatMap((angle) => [x + cos(angle) * radius, y + sin(angle) * radius]));
}
