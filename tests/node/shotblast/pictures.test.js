import { expect, test } from "vitest";
import { INKS } from "../../../common/formats/picture.ts";
import { channelsOf } from "../../../common/games/shotblast/picture.ts";
import { legible } from "../../../web/games/shotblast/pictures/legible.ts";
import { quantise } from "../../../web/games/shotblast/pictures/quantise.ts";

const SIDE = 40;
const CLEAR = [0, 0, 0, 0];

/** The workpiece for a picture that is given pixel by pixel, as its colour at a place. */
function workpieceOf(pixelAt) {
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) =>
    pixelAt(at % SIDE, (at / SIDE) | 0),
  );
  const { colours, rows } = quantise(
    legible({ data: Uint8ClampedArray.from(pixels.flat()), width: SIDE }),
  );
  return (x, y) => rows[y][x] !== " " && channelsOf(colours[INKS.indexOf(rows[y][x]) - 1]);
}

test.each([
  ["a thin black line on a clear ground", [0, 0, 0, 20], CLEAR],
  ["a thin white line on a clear ground", [255, 255, 255, 20], CLEAR],
  ["a solid black line on a clear ground", [0, 0, 0, 255], CLEAR],
  ["a faint line on white", [240, 240, 240, 255], [255, 255, 255, 255]],
  ["a faint line on black", [14, 14, 14, 255], [0, 0, 0, 255]],
])("%s stands out", (_, ink, ground) => {
  const colourAt = workpieceOf((x, y) => (x === y ? ink : ground));
  expect(Math.abs(colourAt(9, 9)[1] - colourAt(9, 20)[1])).toBeGreaterThan(120);
});

test.each([255, 60])("a shape with an opacity of %i keeps its outline and colours", (alpha) => {
  const [red, white] = [
    [200, 0, 0],
    [255, 255, 255],
  ];
  const colourAt = workpieceOf((x, y) => (y < 10 ? CLEAR : [...(x < 20 ? red : white), alpha]));
  expect([colourAt(5, 5), colourAt(5, 30), colourAt(30, 30)]).toEqual([false, red, white]);
});

test("a picture that is clear all over makes no workpiece", () => {
  expect(legible({ data: new Uint8ClampedArray(16), width: 2 })).toBeUndefined();
});
