// Circles, what a body can do to a ball, moves, and the options of a cast.

import { TouchKind } from "phosphor-arcade/engine";
import { describe, expect, test } from "vitest";
import { baseline, engine } from "../../support/play.js";
import { ballsIn, box, castsIn, drawn, path, posesIn, room, touchesIn } from "./support.js";

const outlines = [{ circle: 4 }, { circle: 100 }, path(-40, 0, 40, 0), box(5, 5)];
const [PEG, BOWL, LINE, SQUARE] = outlines.keys();
const at = (outline, x, y, more) => ({ id: 1, outline, x, y, ...more });

describe.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("on the %s build", (_, each) => {
  const made = (options) => room(each, { radius: 1, outlines, ...options });
  const rebound = (body, ...add) => made().step(1, { bodies: [body], add });

  test("a ball leaves a circle along the line through its centre", () => {
    const step = rebound(at(PEG, 20, 20), 10, 17, 10, 0);
    expect([...step.balls]).toEqual(
      [14.88, 13.16, -2.8, -9.6].map((value) => expect.closeTo(value, 5)),
    );
    expect(touchesIn(step.touches)).toMatchObject([{ x: Math.fround(16.8), y: Math.fround(17.6) }]);
  });

  test("a circle strikes a still point in the tick that it gets there, and no sooner", () => {
    const world = made({ radius: 0 });
    const early = world.step(1, { bodies: [at(PEG, 20, 20, { vx: 1 })], add: [25.5, 20, 0, 0] });
    expect([[...early.balls], early.touches.length]).toEqual([[25.5, 20, 0, 0], 0]);
    expect(ballsIn(world.step().balls)).toMatchObject([{ x: expect.closeTo(26.5, 2), vx: 2 }]);
  });

  test("a pick-up that is moved past a ball in no time is gone from that step's result", () => {
    const world = made();
    world.step(0, {
      bodies: [at(PEG, 20, 20, { sensor: true, strength: 1 })],
      add: [50, 20, 0, 0],
    });
    const step = world.step(0, { move: [{ id: 1, x: 80 }] });
    expect([[...step.brokenBodies], posesIn(step.bodies)]).toEqual([[1], []]);
  });

  test.each([1, 0.5, 0])(
    "balls with bounce %d stay in a round bowl, and gain no height",
    (bounce) => {
      const world = made({ bounce, gravity: 0.2 });
      world.step(0, { bodies: [at(BOWL, 200, 200)], add: [101, 200, 0, 0, 150, 200, 0, 0] });
      for (let tick = 0; tick < 600; tick++) {
        for (const { x, y } of ballsIn(world.step().balls)) {
          expect(Math.hypot(x - 200, y - 200)).toBeLessThan(99.001);
          expect(y).toBeGreaterThan(195);
        }
      }
    },
  );

  test("a body's bounce takes the place of the ball's, and its kick adds to it", () => {
    expect(rebound(at(LINE, 200, 300, { bounce: 0.25 }), 200, 295, 0, 8).balls[3]).toBe(-2);
    expect(rebound(at(PEG, 200, 300, { bounce: 0.25, kick: 5 }), 200, 291, 0, 8).balls[3]).toBe(-7);
  });

  test("a spinning wheel with friction drags a ball along", () => {
    const wheel = at(PEG, 200, 300, { spin: 0.5, friction: 1 });
    expect([...rebound(wheel, 200, 291, 0, 8).balls.slice(2)]).toEqual([2, -8]);
  });

  test.each([0, 500])("a body that has stood for %i ticks goes at its last hit", (ticks) => {
    const world = made();
    world.step(ticks, { bodies: [at(PEG, 200, 300, { strength: 2 })], add: Array(1200).fill(9) });
    const { ids } = world.step(0);
    const step = world.step(1, { remove: ids, add: [1, 2, 3].flatMap(() => [200, 291, 0, 8]) });
    expect(ballsIn(step.balls).map(({ vy }) => vy)).toEqual([-8, -8, 8]);
    expect([[...step.brokenBodies], [...step.touchDamage], step.bodies.length]).toEqual([
      [1],
      [1, 1],
      0,
    ]);
  });

  test("a sensor with a strength is hit once by each ball that enters it", () => {
    const bodies = [at(SQUARE, 200, 300, { sensor: true, strength: 2 })];
    const world = made();
    expect([...world.step(30, { bodies, add: [200, 280, 0, 1] }).bodyStrengths]).toEqual([1]);
    const step = world.step(30, { add: [200, 280, 0, 1] });
    expect([[...step.brokenBodies], step.balls[7]]).toEqual([[1], 1]);
  });

  test("a move gets there by the step's end, hits with the speed that takes, and stops", () => {
    const world = made();
    world.step(0, { bodies: [at(LINE, 200, 300, { vx: 9, strength: 7 })], add: [200, 294, 0, 0] });
    const step = world.step(3, {
      move: [
        { id: 1, y: 290.1 },
        { id: 99, x: 0 },
      ],
    });
    expect(step.balls[3]).toBeCloseTo(-6.6, 5);
    for (const { bodies, bodyStrengths } of [step, world.step(5)]) {
      expect(posesIn(bodies)).toMatchObject([{ x: 200, y: Math.fround(290.1) }]);
      expect([...bodyStrengths]).toEqual([6]);
    }
  });

  test("a move turns the shorter way, and with no ticks it slides there at once", () => {
    const world = made();
    world.step(0, { bodies: [at(LINE, 200, 300, { angle: 0.1 })], add: [230, 298, 0, 0] });
    expect(world.step(2, { move: [{ id: 1, angle: 2 * Math.PI - 0.1 }] }).balls[3]).toBeLessThan(
      -5,
    );
    const other = made();
    other.step(0, { bodies: [at(SQUARE, 20, 20)], add: [100, 20, 0, 0] });
    const step = other.step(0, { move: [{ id: 1, x: 300 }] });
    expect([...step.balls, ...step.touchTicks]).toEqual([306, 20, 0, 0, 0]);
  });

  test("circles touch circles, lines and cells", () => {
    const world = drawn(each, ["......", "......", "111..."], { outlines });
    const bodies = [
      at(PEG, 15, 17),
      at(PEG, 22, 15, { id: 2 }),
      at(LINE, 25, -30, { id: 3, angle: Math.PI / 2, scale: 1.1 }),
    ];
    expect(touchesIn(world.step(1, { bodies }).touches)).toMatchObject([
      { kind: TouchKind.body, one: 1, other: 2 },
      { kind: TouchKind.body, one: 2, other: 3 },
      { kind: TouchKind.cell, one: 1, other: 13, normalY: -1 },
    ]);
  });

  test("a cast can have a radius, stop at edges, find what it starts in, and pass things by", () => {
    const world = drawn(each, ["......#.", "........"], { outlines, open: ["left"] });
    world.step(0, { bodies: [at(PEG, 34, 5, { layer: 2, sensor: true })] });
    const cast = (ray, options) => castsIn(world.cast(ray, options))[0];
    const across = [0, 5, 100, 5];
    const along = (share) => expect.closeTo(share, 5);
    expect(cast(across, { radius: 2 })).toMatchObject({ body: 1, along: along(0.28) });
    expect(cast(across, { radius: 2, sensors: false })).toMatchObject({
      cell: 6,
      along: along(0.58),
    });
    expect(cast(across, { mask: 4 }).along).toBe(Infinity);
    expect(cast(across, 4).cell).toBe(6);
    expect(cast(across, { mask: 4, edges: true })).toEqual({
      body: -1,
      cell: -1,
      along: along(0.8),
      normalX: -1,
      normalY: 0,
    });
    expect(cast([9, 15, -9, 15], { edges: true }).along).toBe(Infinity);
    expect(cast([34, 5, 42, 5]).along).toBeCloseTo(0.5, 5);
    expect(cast([34, 5, 42, 5], { solid: true })).toMatchObject({ body: 1, along: 0 });
    world.step(0, { cellLayers: [6, 4] });
    expect([cast(across, { mask: 4 }).cell, cast(across, { mask: 1 }).cell]).toEqual([6, -1]);
  });

  test("a cast from where a ball has just bounced foretells its next hit", () => {
    const world = drawn(each, ["#......", "#......"], { outlines, radius: 2 });
    world.step(0, { bodies: [at(PEG, 58, 5)] });
    expect(castsIn(world.cast([12, 5, 92, 5], { radius: 2 }))).toMatchObject([
      { body: 1, along: 0.5 },
    ]);
  });
});
