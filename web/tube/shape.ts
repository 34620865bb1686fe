import type { Colour } from "../../common/drawing/hues.ts";

/** Lines for the beam, in tube units about an origin. Make each once: its glow is baked for it. */
export interface Shape {
  /** x1, y1, x2, y2 for each segment. */
  readonly segments: ArrayLike<number>;
  /** The width of its lines, as a multiple of the beam's. */
  readonly weight?: number;
  /** How strongly it glows, from 0 to 1. Things that stand close together need less. */
  readonly glow?: number;
  /** By default it is the finish's own light. */
  readonly colour?: Colour;
  /** It hides what lies within its outline, and so stands out from a busy picture. */
  readonly opaque?: boolean;
  /** Too brief to be worth baking. It is stroked each time, at any angle, with a plainer glow. */
  readonly fleeting?: boolean;
  /** Shapes that will soon be wanted if this one is. They are baked ahead, in its colour. */
  readonly kin?: () => Shape[];
  /** A character that the stroke font lacks. It is set in type, in the box of the segments. */
  readonly letter?: string;
}

/** How a shape is lit. A ghost has no glow, and a shade darkens what lies under it. */
export const TONES = ["lit", "bright", "ghost", "shade"] as const;
export type Tone = (typeof TONES)[number];

/** Makes a value once for each key, and starts afresh when it has kept `most` of them. */
export function remembered<Key, Value>(make: (key: Key) => Value, most = 512): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) {
      if (made.size >= most) made.clear();
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}

/** A shape has this many variants at most, so that a host's ever-changing colour fills no memory. */
const MOST_VARIANTS = 64;

function variants<Key>(make: (shape: Shape, key: Key) => Shape): (shape: Shape, key: Key) => Shape {
  const byShape = new WeakMap<Shape, (key: Key) => Shape>();
  return (shape, key) => {
    let variantOf = byShape.get(shape);
    if (!variantOf) {
      variantOf = remembered((each: Key) => make(shape, each), MOST_VARIANTS);
      byShape.set(shape, variantOf);
    }
    return variantOf(key);
  };
}

const inColour = variants((shape, colour: Colour) => ({ ...shape, colour }));

/** The same shape in another colour. Asking again gives the same object, so it is baked once. */
export function tinted(shape: Shape, colour: Colour | undefined): Shape {
  return colour === undefined || colour === shape.colour ? shape : inColour(shape, colour);
}

const atScale = variants((shape, scale: number) => ({
  ...shape,
  segments: Array.from(shape.segments, (value) => value * scale),
}));

/** Sizes go in steps that move a shape's furthest point by this many units. */
const SIZE_STEP = 0.5;

/** The same shape at another size. A stretched sprite would have wider lines, so each is baked. */
export function scaled(shape: Shape, scale: number): Shape {
  if (scale === 1) return shape;
  const steps = reachOf(shape) / SIZE_STEP;
  return steps === 0 ? shape : atScale(shape, Math.round(scale * steps) / steps);
}

/** The furthest that it goes from its origin, along either axis. */
export function reachOf({ segments }: Shape): number {
  let reach = 0;
  for (let at = 0; at < segments.length; at++) reach = Math.max(reach, Math.abs(segments[at]));
  return reach;
}
