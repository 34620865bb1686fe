/** Lines for the beam, in tube units about an origin. Make each once: its glow is baked for it. */
export interface Shape {
  /** x1, y1, x2, y2 for each segment. */
  readonly segments: ArrayLike<number>;
  /** The width of its lines, as a multiple of the beam's. */
  readonly weight?: number;
  /** How strongly it glows, from 0 to 1. Things that stand close together need less. */
  readonly glow?: number;
  /** A character that the stroke font lacks. It is set in type, in the box of the segments. */
  readonly letter?: string;
}

/** How a shape is lit. A ghost has no glow, and a shade darkens what lies under it. */
export type Tone = "lit" | "bright" | "ghost" | "shade";

/** The segments that join the points x, y, x, y… in order. */
export function path(...points: number[]): number[] {
  const segments: number[] = [];
  for (let at = 2; at < points.length; at += 2) segments.push(...points.slice(at - 2, at + 2));
  return segments;
}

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
