import fc from "fast-check";
import { expect, test } from "vitest";
import {
  areaBetween,
  flipped,
  lineBetween,
  moved,
  painted,
  patchAround,
} from "../../../web/workshop/drawing.ts";
import { rowsOf, stageRows } from "./arbitraries.js";

const kind = {
  ...{ columns: 12, rows: 43, empty: " ", singles: ["/\\"] },
  ...{ reflections: { "/": "\\", "\\": "/" }, vacated: () => " " },
};
const point = fc.record({ x: fc.nat(11), y: fc.nat(42) });
const area = fc.tuple(point, point).map((corners) => areaBetween(...corners));

test("a line joins its ends with no gap", () => {
  fc.assert(
    fc.property(point, point, (from, to) => {
      const line = lineBetween(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      for (const [at, { x, y }] of line.slice(1).entries()) {
        expect(Math.max(Math.abs(x - line[at].x), Math.abs(y - line[at].y))).toBe(1);
      }
    }),
  );
});

test("a fill does not pass between two corners", () => {
  const rows = ["  # ", " #  ", "#   "];
  const filled = painted(kind, rows, patchAround(rows, { x: 0, y: 0 }), "1");
  expect(filled).toEqual(["11# ", "1#  ", "#   "]);
});

test("two flips put everything back", () => {
  fc.assert(
    fc.property(stageRows, area, fc.constantFrom("across", "over"), (rows, area, way) => {
      expect(flipped(kind, flipped(kind, rows, area, way), area, way)).toEqual(rows);
    }),
  );
});

test("a move over empty cells, and back, loses nothing", () => {
  fc.assert(
    fc.property(rowsOf(" 12M", 6, 20), fc.nat(6), fc.nat(23), (block, x, y) => {
      const rows = Array.from({ length: 43 }, (_, row) => (block[row] ?? "").padEnd(12));
      const there = moved(kind, rows, { left: 0, top: 0, right: 5, bottom: 19 }, { x, y });
      expect(there.slice(y, y + 20).map((row) => row.slice(x, x + 6))).toEqual(block);
      const landed = { left: x, top: y, right: x + 5, bottom: y + 19 };
      expect(moved(kind, there, landed, { x: -x, y: -y })).toEqual(rows);
    }),
  );
});

test("no stroke makes a second launchpad, even in the mirror", () => {
  fc.assert(
    fc.property(stageRows, point, point, (rows, from, to) => {
      const after = painted(kind, rows, lineBetween(from, to), "\\", true);
      expect(after.join("").match(/[/\\]/g)).toEqual(["\\"]);
      expect(after[to.y][to.x]).toBe("\\");
    }),
  );
});
