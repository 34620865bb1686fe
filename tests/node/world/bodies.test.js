import { TouchKind } from "phosphor-arcade/engine";
import { describe, expect, test } from "vitest";
import { baseline, engine } from "../../support/play.js";
import { checkClear } from "./checks.js";
import { diceOf } from "./dice.js";
import { encloses, linesOf } from "./oracle.js";
import {
  ballsIn,
  box,
  castsIn,
  drawn,
  floats,
  path,
  posesIn,
  room,
  star,
  touchesIn,
} from "./support.js";

const outlines = [
  box(40, 5),
  path(-40, 0, 40, 0),
  box(5, 5),
  path(0, 0, 0, 0),
  star(...Array(7).fill(100)),
];
const [PADDLE, LINE, SQUARE, POINT, DRUM] = outlines.keys();
const at = (outline, x, y, more) => ({ id: 1, outline, x, y, ...more });

describe.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("on the %s build", (_, each) => {
  const made = (options) => room(each, { radius: 2, outlines, ...options });
  const rebound = (body, ...ball) => made().step(1, { bodies: [body], add: floats(...ball) });
  const touches = (...bodies) =>
    touchesIn(made().step(1, { bodies: bodies.map((body, id) => ({ ...body, id })) }).touches);

  test("a body moves and turns as it is told", () => {
    const step = made().step(10, {
      bodies: [at(LINE, 5, 6, { vx: 1, vy: -2, spin: 0.125, scale: 2 })],
    });
    expect(posesIn(step.bodies)).toEqual([
      { id: 1, outline: LINE, x: 15, y: -14, angle: 1.25, scale: 2 },
    ]);
  });

  test("a ball bounces off a line, and the touch says who, where and which way", () => {
    const step = rebound(at(LINE, 200, 300), 210, 294, 0, 8);
    expect([...step.balls]).toEqual([210, 294, 0, -8]);
    expect(touchesIn(step.touches)).toEqual([
      { kind: TouchKind.ball, one: 0, other: 1, x: 210, y: 300, normalX: 0, normalY: -1 },
    ]);
  });

  test("a moving line gives a ball twice its speed, and a turning one that of the place hit", () => {
    expect([...rebound(at(LINE, 200, 300, { vy: -10 }), 200, 293, 0, 0).balls]).toEqual([
      200, 283, 0, -20,
    ]);
    const [ball] = ballsIn(rebound(at(LINE, 200, 300, { spin: -0.1 }), 230, 297.99, 0, 0).balls);
    expect(ball.vy).toBeCloseTo(-6, 1);
  });

  test("a paddle turns the rebound towards the nearer end, and keeps its speed", () => {
    for (const offset of [-1, -0.5, 0, 0.5]) {
      const [ball] = ballsIn(
        rebound(at(PADDLE, 200, 300, { steer: 1 }), 200 + 40 * offset, 290, 0, 5).balls,
      );
      expect(Math.atan2(ball.vx, -ball.vy)).toBeCloseTo(offset, 5);
      expect(Math.hypot(ball.vx, ball.vy)).toBeCloseTo(5, 5);
    }
  });

  test("a paddle never steers a ball flat", () => {
    const [ball] = ballsIn(rebound(at(PADDLE, 200, 300, { steer: 1.5 }), 230, 292, 6, 2).balls);
    expect(ball.vy / Math.hypot(ball.vx, ball.vy)).toBeCloseTo(-0.25, 5);
  });

  test.each([PADDLE, LINE])(
    "paddle %i, put up through a ball, gives one clean rebound",
    (outline) => {
      const world = made();
      world.step(0, { bodies: [at(outline, 200, 320)], add: floats(210, 300, 0, 3) });
      const step = world.step(5, { bodies: [at(outline, 203, 280)] });
      expect(step.balls[1]).toBeLessThan(270);
      expect([step.balls[0], step.balls[3], [...step.touchTicks]]).toEqual([210, -3, [0, 1]]);
    },
  );

  test("a body put far away disturbs no ball on the way, and none stays under it", () => {
    const world = made();
    world.step(0, { bodies: [at(PADDLE, 50, 300)], add: floats(200, 300, 0, 0, 340, 299, 0, 0) });
    const [passed, covered] = ballsIn(world.step(0, { bodies: [at(PADDLE, 350, 300)] }).balls);
    expect(passed).toMatchObject({ x: 200, y: 300 });
    expect(covered.x).toBe(340);
    expect(covered.y).toBeCloseTo(293, 1);
  });

  test("a ball that a body presses against an edge is squeezed out, and not lost", () => {
    const options = { columns: 40, rows: 40, cellWidth: 10, cellHeight: 10, radius: 2, outlines };
    const world = made();
    world.step(0, { bodies: [at(PADDLE, 200, 370, { vy: 1 })], add: floats(210, 398, 0, 0) });
    for (let tick = 0; tick < 40; tick++) {
      const step = world.step();
      checkClear(options, [], step);
      expect(
        encloses(linesOf(options, posesIn(step.bodies)[0]), step.balls[0], step.balls[1]),
      ).toBe(false);
      expect(step.ids).toHaveLength(1);
    }
  });

  test.each([
    [0, 0.05, 0],
    [3, 0.05, 0.5],
    [0, -0.4, 1],
    [6, 3, 0.9],
  ])(
    "balls of radius %d stay in a drum that spins at %d, with bounce %d",
    (radius, spin, bounce) => {
      const options = { columns: 40, rows: 40, cellWidth: 10, cellHeight: 10, radius, outlines };
      const world = made({ radius, bounce, gravity: 0.3 });
      const { between } = diceOf(1);
      const ball = () => [between(150, 250), between(150, 250), between(-90, 90), between(-9, 9)];
      world.step(0, {
        bodies: [at(DRUM, 200, 200, { spin })],
        add: floats(...Array.from({ length: 20 }, ball).flat()),
      });
      for (let tick = 0; tick < 200; tick++) {
        const step = world.step();
        const lines = linesOf(options, posesIn(step.bodies)[0]);
        checkClear(options, [], step);
        expect(ballsIn(step.balls).filter(({ x, y }) => encloses(lines, x, y))).toHaveLength(20);
      }
    },
  );

  test("a sensor lets a ball through, and reports each tick of its passage, however fast", () => {
    const sensor = at(PADDLE, 200, 300, { sensor: true });
    const slow = made().step(20, { bodies: [sensor], add: floats(200, 290.5, 0, 1) });
    expect([slow.balls[1], touchesIn(slow.touches).length]).toEqual([310.5, 15]);
    expect(touchesIn(rebound(sensor, 200, 100, 0, 250).touches)).toMatchObject([
      { y: 295, normalY: -1 },
    ]);
  });

  test("layers and masks must agree both ways, and balls are on layer 1", () => {
    const pair = (one, other) => touches(at(SQUARE, 9, 9, one), at(SQUARE, 12, 9, other)).length;
    expect([
      pair({ layer: 2 }, {}),
      pair({ layer: 2 }, { mask: ~2 }),
      pair({ mask: 4 }, { layer: 6 }),
    ]).toEqual([1, 0, 1]);
    expect(rebound(at(LINE, 200, 300, { mask: 2 }), 210, 294, 0, 8).balls[3]).toBe(8);
  });

  test("two bodies are parted along the shortest way", () => {
    expect(touches(at(SQUARE, 100, 100), at(SQUARE, 108, 100))).toMatchObject([
      { kind: TouchKind.body, one: 0, other: 1, normalX: -1, normalY: 0 },
    ]);
    expect(touches(at(SQUARE, 103, 109), at(SQUARE, 100, 100))).toMatchObject([
      { normalX: 0, normalY: 1 },
    ]);
  });

  test("lines that overlap along their length touch, and so does a point on a line", () => {
    const slant = { angle: Math.atan2(3, 4) };
    expect(touches(at(LINE, 100, 100, slant), at(LINE, 140, 130, slant))).toHaveLength(1);
    expect(touches(at(LINE, 100, 100, slant), at(LINE, 180, 160, slant))).toHaveLength(0);
    expect(touches(at(LINE, 100, 100, slant), at(POINT, 120, 115))).toMatchObject([
      { x: expect.closeTo(120, 4), y: expect.closeTo(115, 4) },
    ]);
    expect(touches(at(POINT, 120, 115), at(LINE, 100, 100, slant))).toHaveLength(1);
    expect(touches(at(POINT, 120, 115.001), at(LINE, 100, 100, slant))).toHaveLength(0);
  });

  test("a body inside a closed outline touches it, in whatever order its lines are given", () => {
    expect(touches(at(DRUM, 200, 200), at(SQUARE, 210, 200))).toMatchObject([{ normalX: -1 }]);
    expect(touches(at(LINE, 200, 200), at(DRUM, 210, 200))).toHaveLength(1);
    const sides = [-9, -9, 9, -9, -9, 9, 9, 9, -9, -9, -9, 9];
    for (const [ends, count] of [
      [[...sides, 9, -9, 9, 9], 1],
      [sides, 0],
    ]) {
      const world = made({ outlines: [floats(...ends), box(1, 1)] });
      const step = world.step(1, { bodies: [at(0, 50, 50), at(1, 50, 50, { id: 2 })] });
      expect(touchesIn(step.touches)).toHaveLength(count);
    }
  });

  test("a body touches the cells that it crosses or encloses, and is not stopped", () => {
    const world = drawn(each, ["....", "....", "1111"], { outlines });
    expect(world.step(1, { bodies: [at(SQUARE, 14, 13, { vy: 1 })] }).touches).toHaveLength(0);
    const step = world.step(2);
    expect(touchesIn(step.touches)[1]).toMatchObject({
      kind: TouchKind.cell,
      one: 1,
      normalX: 0,
      normalY: -1,
    });
    expect(posesIn(step.bodies)[0].y).toBe(16);
    expect(touchesIn(world.step(1, { bodies: [at(DRUM, 20, 20)] }).touches)).toMatchObject([
      { other: 8 },
    ]);
  });

  test("a ray finds the first cell or body, and a mask skips bodies", () => {
    const world = drawn(each, ["......#.", "........"], { outlines });
    world.step(0, { bodies: [at(SQUARE, 35, 5, { id: 7, layer: 2 })] });
    const rays = floats(0, 5, 80, 5, 0, 15, 80, 15, 65, 5, 0, 5);
    expect(castsIn(world.cast(rays))).toEqual([
      { body: 7, cell: -1, along: 0.375, normalX: -1, normalY: 0 },
      { body: -1, cell: -1, along: Infinity, normalX: 0, normalY: 0 },
      { body: -1, cell: 6, along: 0, normalX: 1, normalY: 0 },
    ]);
    expect(castsIn(world.cast(rays, 1))[0]).toEqual({
      body: -1,
      cell: 6,
      along: 0.75,
      normalX: -1,
      normalY: 0,
    });
  });
});
