// The parts of a cartridge that the page reads. Its rules are typed in worker/cartridge/types.ts.

import type { Colour } from "../drawing/hues.ts";
import type { Segments } from "../drawing/types.ts";

/** One struck note or puff of noise. Times are in seconds and pitches in hertz. */
export interface Note {
  /** `hiss` is noise in a band around the pitch, and `rumble` is all the noise below it. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "hiss" | "rumble";
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  /** The wait before it starts. */
  after?: number;
  lasts: number;
  /** From 0 to 1. 0.3 by default. */
  gain?: number;
}

export interface CartridgeControls {
  /**
   * Whether the mouse and a dragging finger give the input's `x`, as they do by default. If not, a
   * finger on either half of the case holds `left` or `right`.
   */
  pointer?: boolean;
  /** How a finger fires: by a `tap` (the default), while it is down (`hold`), or on `release`. */
  fire?: "tap" | "hold" | "release";
  /** Adds keys for `up` and `down`. */
  upDown?: boolean;
  /** Replaces the usual keys of an input's buttons, as in `{ fire: ["KeyZ", "Pad0"] }`. */
  keys?: Partial<Record<"left" | "right" | "up" | "down" | "fire" | "next", readonly string[]>>;
}

export interface CartridgeInfo {
  /** Lower-case letters, digits and hyphens. Its scores and replays are kept under this. */
  name: string;
  /** Raise it whenever the rules change. A replay plays only on the version that made it. */
  version: number;
  title: string;
  /** 1 by default. */
  lives?: number;
  /** How to play, for the Help page. */
  help?: string;
  controls?: CartridgeControls;
  /** For `play.sound`. Those named `lost`, `level` and `over` are played when that happens. */
  sounds?: Record<string, Note | readonly Note[]>;
  /**
   * Sentences by language and key, in which `{name}` marks a value. `en` stands in for any that is
   * missing. The case itself uses the keys `title`, `help`, `blurb`, `level`, `lives`, `fire`,
   * `keys` and `touch`.
   */
  words?: Record<string, Record<string, string>>;
  /** The things that the Help page shows and names. */
  legend?: readonly { segments: Segments; colour?: Colour; text: string }[];
  /** Samples of what `draw` may draw later. Their glow is baked before play, and not in it. */
  upcoming?: readonly (ShapeSample | TextSample)[];
}

/** It is baked plain and bright, with its tail. */
export interface ShapeSample {
  segments: Segments;
  colour?: Colour;
  scale?: number;
}

/** Any digit stands for all ten. */
export interface TextSample {
  text: string;
  size?: number;
  colour?: Colour;
}
