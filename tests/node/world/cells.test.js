import { expect, test } from "vitest";
import { baseline, engine, seeds } from "../../support/play.js";
import { diceOf, randomCells } from "./dice.js";
import { drawn } from "./support.js";

const segmentsIn = (contour) =>
  Array.from({ length: contour.length / 4 }, (_, at) => [...contour.subarray(4 * at, 4 * at + 4)]);

/** Each unit of length between a live cell and an empty one, as text. */
function edgesOf(cells, columns, rows) {
  const live = (column, row) =>
    column >= 0 && column < columns && cells[row * columns + column] > 0;
  const edges = [];
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      if (live(column, row) !== live(column, row - 1)) edges.push(`${column},${row} across`);
      if (live(column, row) !== live(column - 1, row)) edges.push(`${column},${row} down`);
    }
  }
  return edges.sort();
}

const unitsOf = ([x1, y1, x2, y2]) =>
  Array.from({ length: x2 - x1 + y2 - y1 }, (_, step) =>
    y1 === y2 ? `${x1 + step},${y1} across` : `${x1},${y1 + step} down`,
  );

test("a block of cells has a contour of four segments", () => {
  const contour = drawn(engine, ["....", ".1#.", ".23."]).contour();
  expect(segmentsIn(contour).map(String).sort()).toEqual([
    "10,10,10,30",
    "10,10,30,10",
    "10,30,30,30",
    "30,10,30,30",
  ]);
});

test("with tunnelling, the contour shows each row of bricks inset", () => {
  const contour = drawn(engine, ["11#"], { tunnelling: true }).contour();
  expect(segmentsIn(contour)).toEqual(
    expect.arrayContaining([
      [0, 1.25, 20, 1.25],
      [20, 0, 30, 0],
    ]),
  );
  expect(contour).toHaveLength(32);
});

test.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("carves and the contour agree with a plain grid, on the %s build", (_, each) => {
  for (const seed of seeds(24)) {
    const dice = diceOf(seed);
    const { between, pick, whole } = dice;
    const options = {
      columns: pick(1, 63, 64, 65, 128, 200),
      rows: 1 + whole(40),
      cellWidth: 1,
      cellHeight: 1,
    };
    const { columns, rows } = options;
    const world = each.createWorld(options);
    world.step(0, { cells: randomCells(dice, options, pick(0, 0.5, 1)) });
    const plain = world.cells();
    let contour = world.contour();
    for (let round = 0; round < 4; round++) {
      const disc = () => ({
        x: between(-9, columns + 9),
        y: between(-9, rows + 9),
        radius: between(0, pick(3, 9, 70)),
        strength: pick(0, 0, 7),
      });
      const carve = [disc(), disc(), disc()];
      const dug = [];
      for (const { x, y, radius, strength } of carve) {
        plain.forEach((was, cell) => {
          if (Math.hypot((cell % columns) + 0.5 - x, Math.floor(cell / columns) + 0.5 - y) > radius)
            return;
          if (was > 0 && strength === 0) dug.push(cell);
          plain[cell] = strength;
        });
      }
      expect(`${world.step(0, { carve }).broken}`).toBe(`${dug}`);
      expect(Buffer.compare(world.cells(), plain)).toBe(0);
      contour = world.contour(contour);
      expect(segmentsIn(contour).flatMap(unitsOf).sort().join()).toBe(
        edgesOf(plain, columns, rows).join(),
      );
    }
    world.close();
  }
});
