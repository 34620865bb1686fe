import { describe, expect, test } from "vitest";
import { baseline, engine } from "../../support/play.js";
import { ballsIn, cellsOf, drawn, floats, room } from "./support.js";

describe.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("on the %s build", (_, each) => {
  const served = (world, ticks, ...ball) => world.step(ticks, { add: floats(...ball) });

  test("a point bounces off a cell's face, and a round ball a radius before it", () => {
    expect([...served(drawn(each, ["..#."]), 5, 5, 4, 4, 0).balls]).toEqual([15, 4, -4, 0]);
    expect([...served(drawn(each, ["..#."], { radius: 2 }), 5, 5, 4, 4, 0).balls]).toEqual([
      11, 4, -4, 0,
    ]);
  });

  test("a point that starts on a face bounces off it", () => {
    expect([...served(drawn(each, ["..#."]), 4, 20, 4, 4, 0).balls]).toEqual([4, 4, -4, 0]);
  });

  test("a round ball leaves a corner along the line through its centre", () => {
    const world = drawn(each, ["....", "....", "..#.", "...."], { radius: 5 });
    const [ball] = ballsIn(served(world, 1, 10, 17, 10, 0).balls);
    // It touches at x = 16, where the normal is (-0.8, -0.6).
    expect(ball.vx).toBeCloseTo(-2.8, 5);
    expect(ball.vy).toBeCloseTo(-9.6, 5);
    expect(ball.x).toBeCloseTo(16 - 0.4 * 2.8, 5);
  });

  test("a seam is no corner, and only one of its cells is hit", () => {
    const world = drawn(each, ["....", "....", "5555"], { radius: 3 });
    expect([...served(world, 1, 18, 15, 4, 4).balls]).toEqual([22, 15, 4, -4]);
    expect([...world.cells().slice(8)].sort()).toEqual([4, 5, 5, 5]);
  });

  test("a point cannot slip between two cells that meet at a corner", () => {
    const world = drawn(each, [".3", "3."]);
    expect([...served(world, 1, 6, 6, 8, 8).balls]).toEqual([6, 6, -8, -8]);
    expect([...world.cells()]).toEqual([0, 2, 2, 0]);
  });

  test("nor can it by being rounded onto that corner, or leave by a closed edge that it slides along", () => {
    for (const speed of [0.1, 0.3, 0.7, 1 / 3]) {
      const [ball] = ballsIn(
        served(drawn(each, [".#", "#."]), 500, 10 - 9 * speed, 10 - 9 * speed, speed, speed).balls,
      );
      expect(Math.max(ball.x, ball.y)).toBeLessThanOrEqual(10);
    }
    const slanting = Array.from({ length: 50 }, (_, at) => [200, 1 + at / 7, 1, -9.3 - at / 11]);
    expect(served(room(each, { bounce: 0 }), 5, ...slanting.flat()).ids).toHaveLength(50);
  });

  test("a cell goes at the hit that takes its last point, and the next ball goes through", () => {
    const world = drawn(each, ["..2.."]);
    const step = served(world, 1, ...[1, 2, 3].flatMap((y) => [18, y, 4, 0]));
    expect(ballsIn(step.balls).map(({ x }) => x)).toEqual([18, 18, 22]);
    expect([...step.broken]).toEqual([2]);
  });

  test("a wall never breaks", () => {
    const world = drawn(each, ["#.#"]);
    expect(served(world, 1000, 15, 5, 7, 0).broken).toHaveLength(0);
    expect([...world.cells()]).toEqual([255, 0, 255]);
  });

  test("a ball at the speed limit makes every one of its bounces", () => {
    const world = drawn(each, ["#........#"], { radius: 1 });
    // Its centre has 78 units to go each way, and 10,240 is 131 crossings and 22 more.
    const [ball] = ballsIn(served(world, 1, 11, 5, 10_240, 0).balls);
    expect(ball).toMatchObject({ x: 67, vx: -10_240 });
  });

  test("a ball runs down a gap of its own width, and does it no damage", () => {
    const world = drawn(each, Array(30).fill("1.1"), { radius: 5 });
    const step = served(world, 50, 15, 15, 3, 2);
    const [ball] = ballsIn(step.balls);
    expect([ball.x, ball.y, Math.abs(ball.vx), ball.vy]).toEqual([15, 115, 3, 2]);
    expect(step.broken).toHaveLength(0);
  });

  test("a ball enters a gap of its own width without a touch", () => {
    const world = drawn(each, ["...", "...", "1.1", "1.1", "..."], { radius: 5 });
    expect([...served(world, 10, 15, 6, 0, 3).balls]).toEqual([15, 36, 0, 3]);
  });

  test("with tunnelling, a point runs between two rows of bricks and not between walls", () => {
    const through = (row) => served(drawn(each, [row, row], { tunnelling: true }), 8, 5, 10, 4, 0);
    expect(through(".11.").balls[0]).toBe(37);
    expect(through(".##.").balls[0]).toBeLessThan(10);
  });

  test("a ball that leaves by an open edge is reported once, and the others keep their ids", () => {
    const world = room(each, { open: ["bottom"], radius: 2 });
    const step = served(world, 10, ...[0, 9, 0, -9].flatMap((vy) => [50, 350, 0, vy]));
    expect([[...step.ids], [...step.lost]]).toEqual([[0, 2, 3], [1]]);
    const next = world.step(1, { remove: Int32Array.of(2, 1), add: floats(9, 9, 0, 0) });
    expect([[...next.ids], [...next.lost]]).toEqual([[0, 3, 4], []]);
  });

  test("gravity is added before each move", () => {
    expect([...served(room(each, { gravity: 0.5 }), 3, 9, 10, 1, 0).balls]).toEqual([
      12, 13, 1, 1.5,
    ]);
  });

  test("a ball that keeps all of its speed goes on bouncing to the height that it fell from", () => {
    const world = room(each, { gravity: 0.3, radius: 2 });
    served(world, 20_000, 50, 103.7, 0, 0);
    const heights = Array.from({ length: 200 }, () => world.step().balls[1]);
    expect(Math.abs(Math.min(...heights) - 103.7)).toBeLessThan(2);
  });

  test("a ball comes to rest, wears nothing away, and falls when its cell goes", () => {
    const world = drawn(each, [".", ".", ".", "9", "."], { gravity: 0.2, bounce: 0.4, radius: 2 });
    expect([...served(world, 200, 5, 5, 0, 0).balls]).toEqual([5, 28, 0, 0]);
    const strength = world.cells()[3];
    expect([...world.step(1000).balls]).toEqual([5, 28, 0, 0]);
    expect(world.cells()[3]).toBe(strength);
    expect(world.step(200, { cells: Int32Array.of(3, 0) }).balls[1]).toBe(48);
  });

  test("a ball comes to rest in a notch that is narrower than itself", () => {
    const world = drawn(each, ["...", "...", "...", "#.#"], {
      gravity: 0.2,
      bounce: 0.3,
      radius: 7,
    });
    const [ball] = ballsIn(served(world, 600, 14, 12, 0, 0).balls);
    expect(ball).toMatchObject({ vx: 0, vy: 0 });
    expect(ball.y).toBeCloseTo(30 - Math.sqrt(49 - 25), 3);
  });

  test("a new cell pushes a ball to the nearest clear place, and leaves its velocity", () => {
    const world = drawn(each, ["...", "...", "..."], { radius: 2 });
    served(world, 0, 18, 15, 1, -1);
    const [ball] = ballsIn(world.step(0, { cells: cellsOf("...", ".1.") }).balls);
    expect(ball).toMatchObject({ y: 15, vx: 1, vy: -1 });
    expect(ball.x).toBeCloseTo(22, 1);
  });

  test("a buried ball goes to whatever room is left, and is lost only if there is none", () => {
    const world = drawn(each, ["....", "....", "....", "...."], { radius: 5 });
    served(world, 0, 5, 5, 0, 0);
    const buried = world.step(0, { cells: cellsOf("1111", "1111", "1111", "1.11") });
    expect([...buried.balls]).toEqual([15, 35, 0, 0]);
    expect([...world.step(0, { cells: Int32Array.of(13, 1) }).lost]).toEqual([0]);
  });

  test("a ball that has a long way clear still meets a cell that is put in it", () => {
    const world = room(each, { radius: 2 });
    served(world, 2, 5, 15, 1, 0);
    expect([...world.step(200, { cells: Int32Array.of(40 + 20, 1) }).broken]).toEqual([60]);
  });
});
