import type { Colour } from "./hues.ts";
import type { DotStyle, Grid } from "./types.ts";

/** A key of the cartridge's `words`, with any values to fill in, or else text to show as it is. */
export type Text =
  string | number | readonly [key: string, values: Record<string, string | number>];

/** What a cartridge's `draw` recorded. Only the case reads it, so its layout may change. */
export interface Drawing {
  /** A record of `StyleField` for each kind of thing drawn. A figure's `outline` is its index. */
  styles: Float32Array;
  /** The segments of every style. */
  segments: Float32Array;
  /** Records of `FigureField` for the things that have no `id`, and so leave no tail. */
  stills: Float32Array;
  /** For each batch of the frame's `dots`, where it ends and how it looks. */
  batches: (DotStyle & { end: number })[];
  /** How the frame's `cells` are laid. */
  grid?: Grid & { colours: Colour[] };
  texts: { text: Text; x: number; y: number; size: number; colour?: Colour }[];
  colours: (Colour | undefined)[];
}

export enum StyleField {
  /** Where its numbers start and end in `segments`. */
  start,
  end,
  scale,
  alpha,
  /** An index into `colours`. */
  colour,
}
export const STYLE_SIZE = 5;
