import { type Colour, HUES, type Hue } from "../../common/drawing/hues.ts";
import { ONE_COLOUR } from "../kit/finishes.ts";

export function cssOf(colour: string): string {
  return HUES[colour as Hue] ?? colour;
}

/** For a picture of a shape in a menu, which is in one colour whenever the tube is. */
export function strokeOf(colour: Colour | undefined): string {
  return colour ? `var(${ONE_COLOUR}, ${cssOf(colour)})` : "var(--light)";
}
