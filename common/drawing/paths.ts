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
