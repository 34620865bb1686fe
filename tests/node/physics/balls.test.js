import { expect, test } from "vitest";
import { CellPart, Contact, Edge } from "../../../assembly/core/contract.ts";
import { Random } from "../../../bench/scenes/portable/random.ts";
import { seeds } from "../../support/play.js";
import { BallGrid, loadCore } from "./support.js";

const cores = await Promise.all([loadCore({ simd: true }), loadCore({ simd: false })]);
const SHAPE = {
  columns: 8,
  rows: 10,
  cellWidth: 64,
  cellHeight: 16,
  sideWidth: 8,
  rim: 2,
  inset: 4,
  open: 0,
};
const [WIDTH, HEIGHT] = [400, 160];
const PARTS = { " ": 0, "#": CellPart.whole, b: CellPart.core, B: CellPart.core | CellPart.side };

function play(rows, balls, ticks, shape = {}) {
  const [simd, baseline] = cores.map((core) => {
    const grid = new BallGrid(core, { ...SHAPE, ...shape });
    for (const [cell, code] of [...rows.join("")].entries()) grid.setCell(cell, PARTS[code]);
    grid.setBalls(Float32Array.from(balls.flat()));
    const result = { contacts: [...grid.step(ticks)], balls: [...grid.balls()] };
    grid.close();
    return result;
  });
  expect(simd.balls.join() + simd.contacts.join()).toBe(
    baseline.balls.join() + baseline.contacts.join(),
  );
  return simd;
}

/** Each solid as [left, top, right, bottom, cell], the edges included. */
function boxesOf(rows) {
  const boxes = [...rows.join("")].flatMap((code, cell) => {
    const [column, top] = [cell % 8, Math.floor(cell / 8) * 16];
    const [left, right] = [column * 64 - 56, column * 64 + 8];
    if (code === " ") return [];
    if (code === "#") return [[left, top, right, top + 16, cell]];
    return [
      [left + (column === 1 ? 4 : 0), top + 2, right - (column === 6 ? 4 : 0), top + 14, cell],
    ];
  });
  const far = 1e4;
  const edges = [
    [-far, -far, 0, far],
    [WIDTH, -far, far, far],
    [-far, -far, far, 0],
    [-far, HEIGHT, far, far],
  ];
  return [...boxes, ...edges.map((edge) => [...edge, -1])];
}

/** One tick in f64, against every box. Returns nothing where a corner is too near to call. */
function oracle(boxes, [x, y, vx, vy]) {
  const cells = [];
  for (let time = 1; ; ) {
    let first = { at: time };
    for (const [left, top, right, bottom, cell] of boxes) {
      const [inX, outX] = [(left - x) / vx, (right - x) / vx].sort((a, b) => a - b);
      const [inY, outY] = [(top - y) / vy, (bottom - y) / vy].sort((a, b) => a - b);
      const [at, out] = [Math.max(inX, inY), Math.min(outX, outY)];
      if (at < -1e-9 || at > time + 1e-3 || out < 1e-9) continue;
      if (Math.min(Math.abs(at - out), Math.abs(inX - inY), Math.abs(at - time)) < 1e-3)
        return undefined;
      if (at < out && at < first.at) first = { at, cell, sideways: inX > inY };
    }
    [x, y, time] = [x + vx * first.at, y + vy * first.at, time - first.at];
    if (first.cell === undefined) return { ball: [x, y, vx, vy], cells };
    cells.push(first.cell);
    [vx, vy] = first.sideways ? [-vx, vy] : [vx, -vy];
  }
}

function scene(seed, count, speed) {
  const random = new Random(seed);
  const code = (cell) =>
    cell % 8 === 0 || cell % 8 === 7 ? "#" : "  b b #"[Math.floor(random.next() * 7)];
  const rows = Array.from({ length: 80 }, (_, cell) => code(cell))
    .join("")
    .match(/.{8}/g);
  const boxes = boxesOf(rows);
  const balls = [];
  while (balls.length < count) {
    const [x, y] = [random.next() * WIDTH, random.next() * HEIGHT].map(Math.fround);
    if (boxes.some((box) => isIn(box, x, y))) continue;
    random.turn();
    balls.push([x, y, ...[random.x, random.y].map((share) => Math.fround(share * speed))]);
  }
  return { rows, boxes, balls };
}

const isIn = ([left, top, right, bottom], x, y) => x > left && x < right && y > top && y < bottom;

test.each([2, 12, 90])("at speed %i a tick agrees with an f64 oracle, in both builds", (speed) => {
  let contacts = 0;
  for (const { rows, boxes, balls } of seeds(12).map((seed) => scene(seed, 301, speed))) {
    const result = play(rows, balls, 1);
    balls.forEach((ball, index) => {
      const expected = oracle(boxes, ball);
      if (!expected) return;
      const cells = result.contacts.filter(
        (_, at) => at % 4 === 1 && result.contacts[at - 1] === index,
      );
      expect(cells).toEqual(expected.cells);
      const error = expected.ball.map((value, at) =>
        Math.abs(value - result.balls[index * 4 + at]),
      );
      expect(Math.max(...error)).toBeLessThan(0.01);
      contacts += cells.length;
    });
  }
  expect(contacts).toBeGreaterThan(200);
});

test("over long runs no ball ends in a solid or changes speed, and one call is as good as many", () => {
  for (const { rows, boxes, balls } of seeds(4).map((seed) => scene(seed, 203, 3 * seed))) {
    const long = play(rows, balls, 600).balls;
    let swept = balls.flat();
    for (let tick = 0; tick < 600; tick++) swept = play(rows, [swept], 1).balls;
    expect(long).toEqual(swept);
    balls.forEach(([, , vx, vy], index) => {
      const [x, y, ...velocity] = long.slice(index * 4, index * 4 + 4);
      expect(boxes.some((box) => isIn(box, x, y))).toBe(false);
      expect(velocity.map(Math.abs)).toEqual([vx, vy].map(Math.abs));
    });
  }
});

test("a ball aimed exactly at the corner where two walls touch comes back", () => {
  const { balls } = play(
    ["", "  #     ", "   #    "].map((row) => row.padEnd(8)),
    [[130, 38, 4, -4]],
    3,
  );
  expect(balls).toEqual([130, 38, -4, 4]);
});

test("no ball passes vertically between two bricks", () => {
  const { balls } = play([" ".repeat(24), " BBBBBB "], [[136, 80, 0, -12]], 3);
  expect(balls).toEqual([136, 80, 0, 12]);
});

const kindsOf = ({ contacts }) =>
  contacts.filter((_, at) => at % 4 === 2).map((kind) => Contact[kind]);

test.each([
  ["between rows", ["  BBB   ", "  BBB   "], [70, 16, 5, 3]],
  ["along a side wall", ["#       ", "#b      ", "#b      ", "#b      "], [10, 60, -2, -1]],
])("a run %s is one tunnelling event", (_, rows, ball) => {
  const kinds = kindsOf(play(rows, [ball], 26));
  expect(kinds.filter((kind) => kind === "tunnelled")).toHaveLength(1);
  expect(kinds.length).toBeGreaterThan(8);
});

test("a ball that leaves by an open edge is reported once, and stops", () => {
  const result = play([], [[50, 150, 0, 8]], 10, { open: Edge.bottom });
  expect([kindsOf(result), result.balls]).toEqual([["out"], [50, 160, 0, 0]]);
});
