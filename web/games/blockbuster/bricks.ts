// The look of each code. A brick is only a few pixels tall on a phone, so each differs along its
// width: in its ends, and in a mark that repeats or spreads.

import {
  BRICK_HEIGHT,
  BRICK_WIDTH,
  SIDE_WIDTH,
} from "../../../assembly/games/blockbuster/contract.ts";
import type { Colour } from "../../../common/drawing/hues.ts";
import { path, ring } from "../../../common/drawing/paths.ts";
import {
  type BrickKind,
  bonusOf,
  type Family,
  familyOf,
  hitsOf,
  kindOf,
} from "../../../common/games/blockbuster/brick-kinds.ts";
import { TO_TUBE } from "../../../common/games/blockbuster/field.ts";
import { GLYPH_HEIGHT, GLYPH_WIDTH, glyphOf } from "../../tube/font.ts";
import { remembered, type Shape, tinted } from "../../tube/shape.ts";
import { box, spread } from "../court.ts";

/** Half a cell, and half a brick within it. */
const CELL_X = (BRICK_WIDTH * TO_TUBE) / 2;
const CELL_Y = (BRICK_HEIGHT * TO_TUBE) / 2;
const SIDE_X = (SIDE_WIDTH * TO_TUBE) / 2;
const X = CELL_X - 1.6;
const Y = CELL_Y - 1.7;

const BOX = box(-X, -Y, X, Y);
const BRACKET = path(-X + 3, -Y, -X, -Y, -X, Y, -X + 3, Y);

/** The left half of a brick, and its mirror image. */
function both(left: number[]): number[] {
  return [...left, ...left.map((value, at) => (at % 2 ? value : -value))];
}

/** Letters as wide as they are high, which survive a small screen best. */
function label(text: string, width = 7, height = 2 * Y, gap = 2.6): number[] {
  const pitch = width + gap;
  return [...text].flatMap((letter, place) =>
    (glyphOf(letter) ?? []).map((value, at) =>
      at % 2
        ? (value / GLYPH_HEIGHT - 0.5) * height
        : (value / GLYPH_WIDTH - 0.5) * width + (place - (text.length - 1) / 2) * pitch,
    ),
  );
}

const cross = (x: number, size = Y - 0.6): number[] => [
  ...[x - size, -size, x + size, size],
  ...[x - size, size, x + size, -size],
];
const chevron = (x: number, way = 1): number[] =>
  path(x - 2.5 * way, -Y, x + 2.5 * way, 0, x - 2.5 * way, Y);
const upright = (x: number): number[] => [x, -Y, x, Y];
const bonus = (value: number): number[] => [...both(BRACKET), ...label(String(value), 6)];

const square = (x: number): number[] => box(x - Y + 0.6, -Y + 0.6, x + Y - 0.6, Y - 0.6);
const dots = (count: number, y: number): number[] =>
  spread(count, (count - 1) * 3.4, (x) => [x - 0.3, y, x + 0.3, y]);

const DASHED_ENDS = both([-X, -Y, -X, -1.4, -X, 1.4, -X, Y]);
const DASHED = [
  ...both(BRACKET),
  ...spread(2, 6.5, (x) => [x - 2.5, -Y, x + 2.5, -Y, x - 2.5, Y, x + 2.5, Y]),
];
/** The launchpad's arrow, to fit between two squares. */
const SMALL_ARROW = [-11.6, 3, -5.6, -3, ...path(-9.6, -3, -5.6, -3, -5.6, 1)];

/** A family of bricks shares a hue. Masonry is duller than any brick, so that it is never taken for one. */
const HUES: Record<Family, Colour | undefined> = {
  space: undefined,
  masonry: "#76838c",
  numbered: "cyan",
  solid: "white",
  bonus: "#c4c9ce",
  multiplier: "yellow",
  help: "green",
  harm: "red",
  trick: "pink",
};

export function hueOf(code: string): Colour | undefined {
  if (kindOf(code) === "barred") return hitsOf(code) <= 3 ? "blue" : "violet";
  return HUES[familyOf(code)];
}

/** The kinds that have one fixed mark. */
const MARKS: Partial<Record<BrickKind, number[]>> = {
  solid: [...BOX, ...spread(2, Y / 3, (y) => [-X, y, X, y])],
  absorber: [-1, 0, 1].flatMap((row) => dots(row === 0 ? 6 : 7, row * (Y - 0.5))),
  clipper: [
    ...both(chevron(-X + 2.5)),
    ...[-6, -2.5, 10, 3.5, -6, 2.5, 10, -3.5],
    ...box(-11, -Y, -6, -1),
    ...box(-11, 1, -6, Y),
  ],
  double: label("DOUBLE", 4.7, 2 * Y, 2.3),
  triple: label("TRIPLE", 4.7, 2 * Y, 2.3),
  extraBall: [...ring(0, 0, Y), ...both([-19, 0, -9, 0, ...upright(-14)])],
  launchBall: [...ring(0, 0, Y), ...both([-X, -2, -8, -2, -X, 2, -8, 2])],
  gap: [...path(-X, Y, 0, -Y - 0.6, X, Y, -X, Y), ...[0, -1.5, 0, 0.4, 0, 2.4, 0, 2.4]],
  halt: spread(4, X - Y, square),
  mine: [...DASHED_ENDS, ...label("KABOOM", 4.2, 6, 1.9)],
  pause: [...square(0), ...both([...square(-X + Y), ...SMALL_ARROW])],
  refractor: [...DASHED, ...spread(3, 13, (x) => cross(x, 2))],
  speeder: [...BOX, ...box(-X + 5, -Y / 2.6, X - 5, Y / 2.6)],
  undo: label("UNDO", 7.4, 2 * Y, 3.4),
  openWindow: [...both(BRACKET), ...spread(5, 13, (x) => [x, -Y + 1.4, x, Y - 1.4])],
  expander: [
    ...both(chevron(-X + 2.5, -1)),
    ...path(-12, 3, -7, -1.5, 0, -3, 7, -1.5, 12, 3, -12, 3),
  ],
};

/** Hatching that runs on from one cell to the next. */
function masonry(half: number, strokes: number): number[] {
  const step = half / strokes;
  const hatch = spread(strokes, half - step, (x) => [x - step, CELL_Y, x + step, -CELL_Y]);
  const edges =
    strokes === 1 ? both([-half, -CELL_Y, -half, CELL_Y]) : box(-half, -CELL_Y, half, CELL_Y);
  return [...hatch, ...edges];
}

const MASONRY_STYLE = { weight: 0.55, glow: 0.1, colour: HUES.masonry };
const WALL: Shape = { segments: masonry(CELL_X, 8), ...MASONRY_STYLE };
const SIDE_WALL: Shape = { segments: masonry(SIDE_X - 0.4, 1), ...MASONRY_STYLE };

/** Points up and to the right from its origin, and is mirrored for the other launchpad. */
const ARROW = [...[-7, 7, 5, -5], ...path(-2, -5, 5, -5, 5, 2)];
export const ARROWS: Partial<Record<BrickKind, Shape>> = {
  launchRight: { segments: ARROW },
  launchLeft: { segments: ARROW.map((value, at) => (at % 2 ? value : -value)) },
};

export const looksLikeWall = (code: string): boolean => familyOf(code) === "masonry";

/** Their lines stand close together, so they are drawn thinner. */
const LETTERED: BrickKind[] = ["double", "triple", "mine", "refractor", "speeder"];

function marksOf(code: string): number[] {
  const kind = kindOf(code);
  if (kind === "bonus") return bonus(bonusOf(code));
  // A bar for each hit that it can take and still stand.
  const bars = hitsOf(code) - 1;
  return MARKS[kind] ?? [...BOX, ...spread(bars, (bars - 1) * 2.3, (x) => [x - 2, Y, x + 2, -Y])];
}

/** A side column has room only for the code itself. */
function narrowMarksOf(code: string): number[] {
  return kindOf(code) === "oneHit" ? box(-2, -Y, 2, Y) : label(code.toUpperCase(), 4.4);
}

const [wideShapes, narrowShapes] = [marksOf, narrowMarksOf].map((marks) =>
  remembered(
    (code: string): Shape => ({
      segments: marks(code),
      weight: hitsOf(code) > 0 || LETTERED.includes(kindOf(code)) ? 0.7 : 0.8,
      glow: 0.5,
      colour: hueOf(code),
    }),
  ),
);

/** One broad stroke that fills a brick's box. */
const BODY: Shape = { segments: [-X + Y, 0, X - Y, 0], weight: 5.2, glow: 0.1 };

/** The bricks that must go are filled, and so are the grey bonus bricks. Stamp this faintly under one. */
export function bodyOf(code: string, colour: Colour | undefined): Shape | undefined {
  return hitsOf(code) > 0 || kindOf(code) === "bonus" ? tinted(BODY, colour) : undefined;
}

/** A numbered brick is drawn as the number of hits that it has left. */
export function brickShape(code: string, hits = 0, narrow = false): Shape | undefined {
  const kind = kindOf(code);
  if (kind === "empty" || kind === "invisible") return undefined;
  if (looksLikeWall(code)) return narrow ? SIDE_WALL : WALL;
  const shown = hitsOf(code) > 0 ? String(Math.max(hitsOf(code) - hits, 1)) : code;
  return (narrow ? narrowShapes : wideShapes)(shown);
}
