import { svg } from "../kit/dom.ts";
import { GLYPH_HEIGHT, GLYPH_PITCH, GLYPH_WIDTH, glyphOf } from "../tube/font.ts";

/** Words in the tube's stroke font, as a picture. */
export function wordmark(text: string): SVGElement {
  const { path, width } = strokesOf(text);
  const viewBox = `-1 -1 ${width + 2} ${GLYPH_HEIGHT + 2}`;
  const attributes = { class: "wordmark", viewBox, role: "img", "aria-label": text };
  return svg("svg", attributes, svg("path", { d: path }));
}

/** An SVG path that is `GLYPH_HEIGHT` high. */
export function strokesOf(text: string): { path: string; width: number } {
  const letters = [...text.toUpperCase()];
  const strokes = letters.flatMap((letter, place) =>
    (glyphOf(letter) ?? []).map((value, at) =>
      at % 2 ? ` ${value}` : `${at % 4 ? "L" : "M"}${(value + place * GLYPH_PITCH).toFixed(1)}`,
    ),
  );
  return { path: strokes.join(""), width: (letters.length - 1) * GLYPH_PITCH + GLYPH_WIDTH };
}
