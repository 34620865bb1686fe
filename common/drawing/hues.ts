/** Phosphors other than the finish's own. Each is light enough to read on every finish's glass. */
export const HUES = {
  red: "#ff5a52",
  orange: "#ff8f3a",
  yellow: "#ffd93d",
  lime: "#b6f542",
  green: "#4cf08a",
  cyan: "#45dcff",
  blue: "#7fa9ff",
  violet: "#cba4ff",
  pink: "#ff74c8",
  white: "#f2f6ff",
} as const;

export type Hue = keyof typeof HUES;

/** A hue's name, or `#rrggbb`. */
export type Colour = Hue | `#${string}`;
