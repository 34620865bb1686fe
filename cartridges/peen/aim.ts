// Where a shot would go: for the preview, and for the pilot.

import { cos, type PlayView, type RayHit, readCasts, sin, TUBE_WIDTH } from "phosphor-arcade/game";
import { FLOOR, Layer, SHOT_RADIUS } from "./bed.ts";

/** In radians from straight up. A flatter shot would take too long to climb. */
const WIDEST_ANGLE = 1.3;
/** Longer than any line across the bed. */
const REACH = 800;
export const MUZZLE_Y = FLOOR - SHOT_RADIUS;

/** One straight stretch of a flight. `hit` is missing from the one that leaves by the floor. */
export interface Leg {
  x: number;
  y: number;
  dx: number;
  dy: number;
  length: number;
  hit?: RayHit;
}

/** An aim is a place across the tube, as the pointer gives it. */
export const angleOf = (aim: number): number => WIDEST_ANGLE * ((2 * aim) / TUBE_WIDTH - 1);

/** The first legs of a shot from `x`, as long as nothing breaks. */
export function trace(
  { world }: PlayView,
  x: number,
  aim: number,
  most: number,
  mask: number = Layer.block,
): Leg[] {
  const legs: Leg[] = [];
  let [y, dx, dy] = [MUZZLE_Y, sin(angleOf(aim)), -cos(angleOf(aim))];
  while (legs.length < most) {
    const ray = [x, y, x + REACH * dx, y + REACH * dy];
    const [hit] = readCasts(ray, world.cast(ray, { mask, radius: SHOT_RADIUS, edges: true }));
    legs.push({ x, y, dx, dy, hit, length: hit ? REACH * hit.along : (MUZZLE_Y - y) / dy });
    if (!hit) break;
    const into = 2 * (dx * hit.normalX + dy * hit.normalY);
    [x, y, dx, dy] = [hit.x, hit.y, dx - into * hit.normalX, dy - into * hit.normalY];
  }
  return legs;
}
