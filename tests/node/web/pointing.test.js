import { expect, test } from "vitest";
import { withinCorners } from "../../../web/input/plane.ts";

const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

test.each([
  ["scaled", (x, y) => [50 + 200 * x, 9 + 250 * y]],
  ["mirrored", (x, y) => [400 - 300 * x, 375 * y]],
  ["turned and skewed", (x, y) => [300 - 250 * y + 40 * x, 200 * x + 30 * y]],
  ["in perspective", (x, y) => [300 * x, 375 * y].map((it) => 20 + it / (1 + 0.6 * x + 0.2 * y))],
])("the pointer is found on a tube that is %s", (_, onPage) => {
  const point = ([x, y]) => ({ x, y });
  const corners = CORNERS.map((corner) => point(onPage(...corner)));
  for (const [x, y] of [...CORNERS, [0.3, 0.8], [-0.2, 1.1]]) {
    const found = withinCorners(corners, point(onPage(x, y)));
    expect(found).toEqual({ x: expect.closeTo(x, 9), y: expect.closeTo(y, 9) });
  }
});
