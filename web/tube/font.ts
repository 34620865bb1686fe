// The stroke font. A glyph is a list of strokes, and a stroke is a run of points, each two digits:
// x from 0 to 6, then y from 0 at the top to 8 on the baseline. Corners are cut, like a nut's.

import { path } from "../../common/drawing/paths.ts";

export const GLYPH_WIDTH = 6;
export const GLYPH_HEIGHT = 8;
/** From one letter to the next. */
export const GLYPH_PITCH = 8.6;

const RING = "105061675818070110";
const BOWL = "08005061635404";

const GLYPHS: Record<string, string> = {
  " ": "",
  A: "080220406268 0565",
  B: "04546567580800405153",
  C: "6150100107185867",
  D: "00406266480800",
  E: "60000868 0444",
  F: "600008 0444",
  G: "61501001071858676434",
  H: "0008 6068 0464",
  I: "1050 3038 1858",
  J: "20606758180706",
  K: "0008 60240424 2468",
  L: "000868",
  M: "0800346068",
  N: "08006860",
  O: RING,
  P: BOWL,
  Q: `${RING} 3568`,
  R: `${BOWL} 3468`,
  S: "615010010314546567581807",
  T: "0060 3038",
  U: "000718586760",
  V: "003860",
  W: "0018345860",
  X: "0068 6008",
  Y: "003460 3438",
  Z: "00600868",
  0: `${RING} 4325`,
  1: "123038 1858",
  2: "01105061635414050868",
  3: "0110506163542454 546567581807",
  4: "58500666",
  5: "600003536467581807",
  6: "50200207185867655404",
  7: "00606228",
  8: "14030110506163541405071858676554",
  9: "18486661501001031464",
  ".": "3838",
  ",": "3729",
  ":": "3232 3636",
  "!": "3035 3838",
  "¡": "3030 3338",
  "?": "011050616335 3838",
  "¿": "675818070533 3030",
  "-": "1454",
  _: "0868",
  "+": "0464 3137",
  "×": "1256 5216",
  "=": "1353 1555",
  "/": "1850",
  "'": "3032",
  "’": "4022",
  '"': "2022 4042",
  "(": "40222648",
  ")": "20424628",
  "<": "511457",
  ">": "115417",
  "←": "0464 310437",
  "→": "0464 316437",
  "↑": "3038 033063",
  "↓": "3038 053865",
  "·": "3434",
  "%": "0860 1111 5757",
};

/** Accents by their combining characters, and how far each is moved down from the grid. */
const ACCENTS: Record<string, [string, number]> = {
  "\u0300": ["2041", -3],
  "\u0301": ["2140", -3],
  "\u0302": ["113051", -3],
  "\u0303": ["11204150", -3],
  "\u0308": ["2121 4141", -3],
  "\u0327": ["304122", 8],
};

/** The segments of a capital, on the font's grid, or `undefined` if the font lacks it. */
export function glyphOf(character: string): number[] | undefined {
  const [base, ...marks] = character.normalize("NFD");
  if (GLYPHS[base] === undefined || marks.some((mark) => !ACCENTS[mark])) return undefined;
  return [...segmentsOf(GLYPHS[base], 0), ...marks.flatMap((mark) => segmentsOf(...ACCENTS[mark]))];
}

function segmentsOf(strokes: string, lowered: number): number[] {
  return strokes
    .split(" ")
    .flatMap((stroke) => path(...Array.from(stroke, (digit, at) => +digit + (at % 2) * lowered)));
}
