import fc from "fast-check";
import { expect, test } from "vitest";
import { WearKind } from "../../../assembly/core/contract.ts";
import { ByteGrid } from "../../../bench/scenes/plain/byte-grid.ts";
import { loadCore, Plate } from "./support.js";

const cores = await Promise.all([loadCore({ simd: true }), loadCore({ simd: false })]);

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const bits = fc.noBias(fc.integer());

/** Plates of every width, and wear that also falls beyond each edge. */
const wear = fc
  .tuple(fc.oneof(between(1, 64), fc.constantFrom(1, 32, 63, 64)), between(1, 24))
  .chain(([columns, rows]) => {
    const place = [between(-6, columns + 6), between(-6, rows + 6)];
    const shot = fc.tuple(
      fc.constantFrom(WearKind.shotDown, WearKind.shotUp),
      ...place,
      bits,
      bits,
    );
    const grind = fc
      .tuple(...place, between(-2, 70), between(-1, 3))
      .map(([x, y, width, height]) => [WearKind.grind, x, y, x + width, y + height]);
    const steps = fc.array(fc.oneof(shot, shot, grind), { maxLength: 40, size: "max" });
    return fc.record({ columns: fc.constant(columns), rows: fc.constant(rows), steps });
  });

test.each([0, 1])("bit rows wear exactly as a grid of bytes does (build %i)", (build) => {
  const holds = ({ columns, rows, steps }) => {
    const plate = new Plate(cores[build], columns, rows);
    const grid = new ByteGrid(columns, rows);
    for (const step of steps.map((fields) => Int32Array.from(fields))) {
      plate.wear(step);
      expect(plate.runs().join()).toBe(grid.wear(step).join());
    }
    plate.close();
  };
  fc.assert(fc.property(wear, holds), { seed: 3, numRuns: 300 });
});

test("a worn cell is a break in its row", () => {
  const plate = new Plate(cores[0], 64, 2);
  plate.wear(Int32Array.of(WearKind.grind, 10, 1, 11, 1));
  expect([...plate.runs()]).toEqual([0, 0, 64, 1, 0, 10, 1, 12, 64]);
});
