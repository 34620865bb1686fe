import { Segment } from "./shape";

@unmanaged
export class Crossing {
  /** From the line towards the disc. */
  normalX: f64;
  normalY: f64;
  /** How far the disc overlaps the line, if it starts that way. */
  depth: f64;
  /** Unless it was a circle. */
  segment: Segment;
}

/** Describes the last sweep that met anything. */
export const CROSSING = changetype<Crossing>(memory.data(offsetof<Crossing>(), 8));
