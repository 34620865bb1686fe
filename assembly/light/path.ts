// Each dot is lit at several steps along the path that it has just come by. The first step is where
// it is now, and each step back is as much dimmer as it would have faded by now.

import { grey } from "./pixels";

/** A record of `BallField`: a place, and its travel in a tick. */
@unmanaged
export class Dot {
  x: f32;
  y: f32;
  vx: f32;
  vy: f32;
}

export const DOT_BYTES: usize = 16;

/** Pixels for each unit. */
export let scale: f32 = 1;
export let steps = 1;
/** Times a dot's velocity, the pixels from one step to the next. */
export let stride: f32 = 0;
let fadeOverPath = 0;

/** The paths to come are `ticks` long, in which time light fades by `levels`. */
export function setPath(pixelsAUnit: f32, ticks: f32, stepsInAll: i32, levels: i32): void {
  scale = pixelsAUnit;
  steps = stepsInAll;
  stride = (scale * ticks) / f32(steps);
  fadeOverPath = levels;
}

export function dimmingAt(step: i32): u32 {
  return grey(i32((f32(fadeOverPath) / f32(steps)) * f32(step)));
}
