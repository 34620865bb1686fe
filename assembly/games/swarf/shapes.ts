// Every line of Swarf's moving things. The hit test and the tube both use these.

import { Outline } from "../../core/outline";
import { POSES, SHAPE_COUNT, SwarfShape } from "./contract";

/** A fastener in the formation stays inside this box, in every pose. */
export const FASTENER_HALF_WIDTH: f32 = 14;
export const FASTENER_HALF_HEIGHT: f32 = 12;
/** A pin's origin is its tip, and a curl's is its middle. */
export const PIN_LENGTH: f32 = 11;
export const CURL_HALF_LENGTH: f32 = 8;
export const DRIVER_TIP: f32 = 16;

const MOST_SEGMENTS = 28;
export const TURN: f32 = 2 * Mathf.PI;

/** The arcade rules add their own after the pin. */
export const SHAPES = new StaticArray<Outline>(SHAPE_COUNT);

for (let shape = 0; shape <= SwarfShape.pin; shape++) {
  SHAPES[shape] = Outline.create(shape, MOST_SEGMENTS);
}
for (let pose = 0; pose < POSES; pose++) {
  traceWingNut(SHAPES[SwarfShape.wingNut0 + pose], pose);
  traceHexNut(SHAPES[SwarfShape.hexNut0 + pose], pose);
  traceBolt(SHAPES[SwarfShape.bolt0 + pose], pose);
  traceCurl(SHAPES[SwarfShape.curl0 + pose], pose);
}
traceSpanner(SHAPES[SwarfShape.spanner]);
traceDriver(SHAPES[SwarfShape.driver]);
tracePin(SHAPES[SwarfShape.pin]);

function traceWingNut(outline: Outline, pose: i32): void {
  const raised: StaticArray<f32> = [3.5, 2, 5, -8, 9, -11, 12.5, -8, 11, -1, 4.5, 7];
  const level: StaticArray<f32> = [3.5, 2, 7.5, -5.5, 12, -7, 14, -3, 11.5, 3, 4.5, 7];
  const lowered: StaticArray<f32> = [3.5, 2, 9, -2, 13, -1.5, 14, 3, 11, 7, 4.5, 7];
  traceMirrored(outline, pose === 0 ? raised : pose === 2 ? lowered : level);
  trace(outline, [-3.5, 2, 3.5, 2, 5.5, 12, -5.5, 12, -3.5, 2]);
}

function traceHexNut(outline: Outline, pose: i32): void {
  const turned = (f32(pose) * TURN) / f32(POSES) / 6;
  outline.addPolygon(0, 12, 6, turned);
  outline.addPolygon(0, 5.2, 8, turned * 0.75);
}

function traceBolt(outline: Outline, pose: i32): void {
  trace(outline, [-8, -12, 8, -12, 10, -10, 10, -5, -10, -5, -10, -10, -8, -12]);
  trace(outline, [-5, -5, -5, 10, -3, 12, 3, 12, 5, 10, 5, -5]);
  // The head's edges and the thread each move on by a quarter of their spacing.
  const edge: f32 = -7.5 + 2 * f32(pose);
  outline.add(edge, -12, edge, -5);
  outline.add(edge + 9, -12, edge + 9, -5);
  for (let turn = 0; turn < 3; turn++) {
    const y: f32 = -1.5 + 4 * f32(turn) + f32(pose) * 0.75;
    outline.add(-5, y, 5, y - 2.5);
  }
}

function traceCurl(outline: Outline, pose: i32): void {
  const steps = 16;
  let lastX: f32 = 0;
  let lastY: f32 = 0;
  for (let step = 0; step <= steps; step++) {
    const angle = (f32(step) / 7 + f32(pose) / f32(POSES)) * TURN;
    const x = Mathf.sin(angle) * 3.6;
    const y = (f32(step * 2) / f32(steps) - 1) * (CURL_HALF_LENGTH - 1) + Mathf.cos(angle) * 1.8;
    if (step > 0) outline.add(lastX, lastY, x, y);
    lastX = x;
    lastY = y;
  }
}

function traceSpanner(outline: Outline): void {
  trace(outline, [-10.5, -2.2, 9, -2.2, 12, -7, 17, -8, 22, -4, 15.5, -3.5, 14, 0]);
  trace(outline, [-10.5, 2.2, 9, 2.2, 12, 7, 17, 8, 22, 4, 15.5, 3.5, 14, 0]);
  outline.addPolygon(-16, 6.8, 8, 0);
  outline.addPolygon(-16, 3, 6, 0);
}

function traceDriver(outline: Outline): void {
  traceMirrored(outline, [0, -16, 2, -11, 2, -6]);
  traceMirrored(outline, [0, -6, 4, -6, 6.5, -2, 6.5, 6]);
  traceMirrored(outline, [0, 6, 12, 6, 15, 9.5, 15, 14, 0, 14]);
  traceMirrored(outline, [8, 6, 8, 14]);
  outline.add(0, -2, 0, 6);
}

function tracePin(outline: Outline): void {
  outline.add(0, 0, 0, PIN_LENGTH);
}

/** Joins the points x, y, x, y… in order. */
export function trace(outline: Outline, points: StaticArray<f32>, scaleX: f32 = 1): void {
  for (let at = 2; at < points.length; at += 2) {
    outline.add(points[at - 2] * scaleX, points[at - 1], points[at] * scaleX, points[at + 1]);
  }
}

export function traceMirrored(outline: Outline, points: StaticArray<f32>): void {
  trace(outline, points);
  trace(outline, points, -1);
}
