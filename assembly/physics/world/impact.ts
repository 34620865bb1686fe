import { Body } from "./body";
import { INCLUSIVE } from "./tolerances";

export enum Met {
  nothing,
  edge,
  cell,
  body,
}

/** The first thing that a sweep has met so far. A later find must be sooner to replace it. */
@unmanaged
export class Impact {
  met: Met;
  column: i32;
  row: i32;
  body: Body;
  /** From the start of the sweep. */
  time: f64;
  /** From the surface towards the ball. */
  normalX: f64;
  normalY: f64;
  /** How far rounding has left the ball inside the surface. */
  depth: f64;
  /** The surface's speed along the normal, and the least at which a ball stays clear of it. */
  surfaceSpeed: f64;
  escapeSpeed: f64;
  /** Its speed along (-normalY, normalX). */
  slideSpeed: f64;

  /** Starts a sweep that lasts for `span`. */
  reset(span: f64): void {
    this.met = Met.nothing;
    this.time = span * INCLUSIVE + 1e-30;
    this.surfaceSpeed = this.escapeSpeed = this.slideSpeed = 0;
  }

  set(met: Met, time: f64, normalX: f64, normalY: f64, depth: f64): void {
    this.met = met;
    this.time = time;
    this.normalX = normalX;
    this.normalY = normalY;
    this.depth = depth;
  }
}
