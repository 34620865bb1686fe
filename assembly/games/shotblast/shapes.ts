import { Outline } from "../../core/outline";
import { cosine, sine } from "../../physics/world/maths";
import { PICKUP_KINDS, ShotblastShape } from "./contract";

export const DROP_RADIUS: f32 = 13;
/** A ball is drawn this large while there are few. */
const DRAWN_BALL_RADIUS: f32 = 3.2;
const TOOTH_DEPTH: f32 = 6;

export const SHAPES = new StaticArray<Outline>(ShotblastShape.ladle + 1);

function shape(id: ShotblastShape, segments: i32): Outline {
  SHAPES[id] = Outline.create(id, segments);
  return SHAPES[id];
}

/** A polygon. With a `depth`, every other pair of corners is sunk by it, which makes teeth. */
function wheel(id: ShotblastShape, corners: i32, radius: f32, depth: f32): void {
  const outline = shape(id, corners);
  let x = radius;
  let y: f32 = 0;
  for (let corner = 1; corner <= corners; corner++) {
    const angle = (2 * Math.PI * (corner % corners)) / corners;
    const reach = corner & 2 ? radius - depth : radius;
    const nextX = f32(cosine(angle)) * reach;
    const nextY = f32(sine(angle)) * reach;
    outline.add(x, y, nextX, nextY);
    x = nextX;
    y = nextY;
  }
}

/** Joins the corners x, y, x, y… in order, and the last to the first. */
function closed(id: ShotblastShape, corners: StaticArray<f32>): void {
  const outline = shape(id, corners.length / 2);
  for (let at = 0; at < corners.length; at += 2) {
    const next = (at + 2) % corners.length;
    outline.add(corners[at], corners[at + 1], corners[next], corners[next + 1]);
  }
}

for (let kind = 0; kind < PICKUP_KINDS; kind++) wheel(kind, kind + 3, DROP_RADIUS, 0);
wheel(ShotblastShape.ball, 8, DRAWN_BALL_RADIUS, 0);
shape(ShotblastShape.paddle, 1).add(-1, 0, 1, 0);
shape(ShotblastShape.shelf, 1).add(-1, 0, 1, 0);
wheel(ShotblastShape.pinion, 4 * 6, 17, TOOTH_DEPTH);
wheel(ShotblastShape.gear, 4 * 8, 26, TOOTH_DEPTH);
wheel(ShotblastShape.vane, 3, 22, 0);
closed(ShotblastShape.shuttle, [-30, 0, 0, -9, 30, 0, 0, 9]);
closed(ShotblastShape.shutter, [-44, 0, -38, -5, 38, -5, 44, 0, 38, 5, -38, 5]);
wheel(ShotblastShape.extractor, 4 * 5, 19, 9);
closed(ShotblastShape.ladle, [-20, -9, 20, -9, 15, 6, 5, 9, 0, 15, -5, 9, -15, 6]);
