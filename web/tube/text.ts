import type { Colour } from "../../common/drawing/hues.ts";
import { cellsOf, charactersOf } from "./characters.ts";
import { GLYPH_HEIGHT, GLYPH_PITCH, GLYPH_WIDTH, glyphOf } from "./font.ts";
import { remembered, type Shape, tinted } from "./shape.ts";
import type { Tube } from "./tube.ts";

export interface TextStyle {
  /** The height of a capital, in tube units. Text that would not fit is made smaller. */
  size: number;
  /** Which part of the text lies at `x`: 0 its left, 0.5 (the default) its middle, 1 its right. */
  anchor?: number;
  alpha?: number;
  colour?: Colour;
  /** How much of it the beam has drawn, from 0 to 1. */
  written?: number;
  /** Darkens what lies behind it. */
  shaded?: boolean;
  /** The most width that it may take. */
  room?: number;
}

const MARGIN = 14;
const DIGITS = [..."0123456789"];

/** For each size and character: the shape with one segment drawn, with two, and so on. */
const lettersOf = remembered((size: number) =>
  remembered((character: string): Shape[] => {
    const unit = size / GLYPH_HEIGHT;
    const glyph = glyphOf(character);
    if (!glyph) {
      const right = (7 + (cellsOf(character) - 1) * GLYPH_PITCH) * unit;
      return [{ segments: [-unit, -2 * unit, right, 10 * unit], letter: character }];
    }
    const segments = glyph.map((value) => value * unit);
    const weight = Math.min(0.62 + size / 36, 1.7);
    const length = segments.length / 4;
    const begun = Array.from({ length: length - 1 }, (_, at): Shape => {
      return { segments: segments.slice(0, at * 4 + 4), weight, fleeting: true };
    });
    // A number that is written will soon change.
    const kin = DIGITS.includes(character) ? () => digitsOf(size) : undefined;
    return length === 0 ? [] : [...begun, { segments, weight, kin }];
  }),
);

function digitsOf(size: number): Shape[] {
  return DIGITS.flatMap((digit) => lettersOf(size)(digit).slice(-1));
}

const shadeOf = remembered((size: number) =>
  remembered((width: number): Shape => ({ segments: [0, 0, width, 0], weight: size * 1.15 })),
);

/** A line of capitals as one shape, which is cheaper to stamp again and again than its letters. */
export function phrase(text: string, size: number, anchor: number): Shape {
  const characters = charactersOf(text);
  const unit = size / GLYPH_HEIGHT;
  const left = -anchor * ((characters.length - 1) * GLYPH_PITCH + GLYPH_WIDTH);
  const segments = characters.flatMap((character, place) =>
    (glyphOf(character) ?? []).map(
      (value, at) => unit * (value + (at % 2 ? -GLYPH_HEIGHT / 2 : left + place * GLYPH_PITCH)),
    ),
  );
  return { segments, weight: 0.85 };
}

/** Stamps a line of capitals, with its middle height at `y`. It is kept on the tube. */
export function write(tube: Tube, text: string, x: number, y: number, style: TextStyle): void {
  const { anchor = 0.5, alpha = 1, written = 1, room = tube.width - 2 * MARGIN } = style;
  const characters = charactersOf(text);
  if (characters.length === 0) return;
  const span = (characters.length - 1) * GLYPH_PITCH + GLYPH_WIDTH;
  const size = Math.max(Math.min(style.size, Math.floor((room / span) * GLYPH_HEIGHT)), 4);
  const unit = size / GLYPH_HEIGHT;
  const width = span * unit;
  const left = Math.max(Math.min(x - width * anchor, tube.width - MARGIN - width), MARGIN);
  if (style.shaded) tube.stamp(shadeOf(size)(width), left, y, alpha * 0.85, "shade");

  const letters = lettersOf(size);
  const reached = written * characters.length;
  for (let at = 0; at < reached && at < characters.length; at++) {
    const stages = letters(characters[at]);
    const shape = stages[Math.ceil(Math.min(reached - at, 1) * stages.length) - 1];
    if (!shape) continue;
    tube.stamp(tinted(shape, style.colour), left + at * GLYPH_PITCH * unit, y - size / 2, alpha);
  }
}

/** Parts text at its spaces, into lines of at most this many letters. A longer word stays whole. */
export function wrap(text: string, letters: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < letters) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
