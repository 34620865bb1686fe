// What a host draws with: on the public tube, and in a cartridge's `draw`.

import type { Colour } from "./hues.ts";

/** x1, y1, x2, y2 for each segment, about an origin. */
export type Segments = ArrayLike<number>;

export interface Pose {
  x?: number;
  y?: number;
  /** In radians, clockwise. */
  angle?: number;
  /** Its size, as a multiple of the size that it was drawn at. Its lines stay as wide. */
  scale?: number;
  /** From 0, unseen, to 1. */
  alpha?: number;
  /** By default it is the finish's own light. */
  colour?: Colour;
  bright?: boolean;
  /** A thing that keeps its whole-number `id` from picture to picture leaves a tail. */
  id?: number;
}

export interface DotStyle extends Pick<Pose, "colour" | "alpha"> {
  /** Makes them round balls of this radius. Without it they get finer as they multiply. */
  size?: number;
}

/** How a grid of cells is laid out, from the top left of the picture. A world's options fit it. */
export interface Grid {
  columns: number;
  cellWidth: number;
  cellHeight: number;
}

/** `Words` is what can be written. */
export interface DrawingTube<Words = string> {
  /** Adds lines to the picture, in tube units. */
  draw(segments: Segments, pose?: Pose): void;
  /**
   * Adds points of light, which leave tails. Each is four numbers, as a world's balls are: x, y,
   * and its travel each way in a sixtieth of a second. They are dimmed as they multiply.
   */
  dots(records: ArrayLike<number>, style?: DotStyle): void;
  /**
   * Lays a grid under the picture, in place of any before. A cell whose value is 0 is bare glass,
   * one of 1 has the first colour, and so on. Values past the last colour have that one.
   */
  cells(values: ArrayLike<number>, grid: Grid, colours: readonly Colour[]): void;
  /** Adds a line of capitals in the stroke font, centred on `x`, `y`. */
  write(text: Words, x: number, y: number, size?: number, colour?: Colour): void;
}
