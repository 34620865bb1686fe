import { remembered, type Shape } from "../tube/shape.ts";

/** Finds a shape by its segments, so that what a cartridge draws again is baked only once. */
export class ShapeCache {
  readonly #withDigest = remembered((_digest: number): Shape[] => []);

  /** The segments are copied if they are new. */
  shapeOf(segments: Float32Array): Shape {
    let digest = 0;
    for (const value of segments) digest = (Math.imul(digest, 0x01000193) + value * 256) | 0;
    const alike = this.#withDigest(digest);
    const known = alike.find(
      (shape) =>
        shape.segments.length === segments.length &&
        segments.every((value, at) => value === shape.segments[at]),
    );
    if (known) return known;
    const shape = { segments: segments.slice() };
    alike.splice(0, alike.push(shape) - MOST_ALIKE);
    return shape;
  }
}

/** A shape that creeps by less than the digest can tell must not fill the memory. */
const MOST_ALIKE = 4;
