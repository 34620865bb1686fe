import fc from "fast-check";
import { Cell, Contact, KERNEL_LIMITS, loadEngine, WearKind } from "phosphor-arcade/engine";
import { ArcadeError, connect } from "phosphor-arcade/worker";
import { afterAll, describe, expect, test } from "vitest";

const floats = (...numbers) => new Float32Array(numbers.flat());
const ints = (...numbers) => new Int32Array(numbers.flat());
const GRID = { columns: 4, rows: 2, cellWidth: 10, cellHeight: 8 };
const SQUARE = floats([-1, -1, 1, -1], [1, -1, 1, 1], [1, 1, -1, 1], [-1, 1, -1, -1]);

async function refuses(call, code, words) {
  const error = await (async () => call())().catch((error) => error);
  expect(error).toBeInstanceOf(ArcadeError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(words) });
}

describe.each([
  ["on this thread", loadEngine],
  ["in a worker", connect],
])("%s", async (_, load) => {
  const engine = await load();
  afterAll(() => engine.close());

  async function grid(options, cells, ...balls) {
    const kernel = await engine.createBalls({ ...GRID, ...options });
    await kernel.setCells(new Uint8Array(cells));
    await kernel.setBalls(floats(...balls));
    return kernel;
  }

  test("a ball reports the cell that it hits, and the tick", async () => {
    const kernel = await grid({}, [0, 0, Cell.brick, 0, 0, 0, 0, 0], [5, 4, 4, 0]);
    expect(await kernel.step(5)).toEqual({
      balls: floats(15, 4, -4, 0),
      contacts: ints(0, 2, Contact.reflected, 3),
    });
  });

  test.each([
    ["left", [20, 4, 4, 0], [4, 4, -4, 0]],
    ["right", [30, 4, -2, 0], [38, 4, 2, 0]],
    ["lower", [25, 8, 0, -1], [25, 12, 0, 1]],
  ])("a ball that starts on a cell's %s face bounces", async (_, start, end) => {
    const kernel = await grid({}, [0, 0, Cell.wall, 0, 0, 0, 0, 0], start);
    expect(await kernel.step(4)).toEqual({
      balls: floats(end),
      contacts: ints(0, 2, Contact.reflected, 0),
    });
  });

  test("a ball meets a cell that is filled in its way, and not one that is emptied", async () => {
    const kernel = await grid({}, [0, 0, Cell.brick, 0, 0, 0, 0, 0], [1, 4, 1, 0]);
    await kernel.step(2);
    await kernel.setCells(new Uint8Array(8));
    expect((await kernel.step(20)).contacts).toEqual(ints());
    await kernel.setCells(Uint8Array.of(0, 0, 0, Cell.wall, 0, 0, 0, 0));
    expect((await kernel.step(9)).contacts).toEqual(ints(0, 3, Contact.reflected, 6));
  });

  test("a step reports every contact in order, however many there are", async () => {
    const kernel = await grid({}, Array(8).fill(0), [5, 4, 80, 0], [5, 4, 40, 0]);
    const ofTick = (_, tick) => [0, 0, 1].flatMap((ball) => [ball, -1, Contact.reflected, tick]);
    const { contacts } = await kernel.step(2048);
    expect(contacts.join()).toBe(Array.from({ length: 2048 }, ofTick).join());
  });

  test("hours of work on piled bodies are refused, and the same calls beside them are not", async () => {
    const outline = new Float32Array(4 * KERNEL_LIMITS.segments).map((_, at) => SQUARE[at % 16]);
    const kernel = await engine.createHits({ outlines: [outline] });
    const many = (count, record) =>
      new Float32Array(count * record.length).map((_, at) => record[at % record.length]);
    await kernel.setBodies(many(1024, [0, 0, 0, 1, 0]));
    const { queries } = KERNEL_LIMITS;
    await refuses(() => kernel.sweep(many(queries, [0, 0, 2, 0])), "too-large", "fewer");
    await refuses(() => kernel.touching(new Int32Array(2 * queries)), "too-large", "fewer");
    expect((await kernel.sweep(many(queries, [9, 9, 8, 9])))[0]).toBe(-1);
  });

  test("lines along each other do not touch, and nor does a point on a line", async () => {
    const kernel = await engine.createHits({ outlines: [floats(0, 0, 4, 0)] });
    await kernel.setBodies(floats([0, 0, 0, 1, 0], [0, 2, 0, 1, 0]));
    expect(await kernel.touching(ints(0, 1))).toEqual(Uint8Array.of(0));
    expect(await kernel.sweep(floats(1, 0, 1, 0))).toEqual(floats(-1, Infinity));
  });

  test("only with tunnelling does a ball run between two rows of bricks", async () => {
    const reach = async (tunnelling, cell) => {
      const cells = [0, cell, cell, cell, 0, cell, cell, cell];
      const kernel = await grid({ tunnelling }, cells, [9, 7.5, 1, 0.25]);
      return (await kernel.step(25)).balls[0];
    };
    expect(await reach(true, Cell.brick)).toBe(34);
    expect(await reach(true, Cell.wall)).toBeLessThan(10);
    expect(await reach(false, Cell.brick)).toBeLessThan(10);
  });

  test("a ball goes through a passable cell, and stops at an open edge", async () => {
    const cells = [0, Cell.passable, 0, 0, 0, 0, 0, 0];
    const kernel = await grid({ open: ["right"] }, cells, [5, 4, 10, 0]);
    expect(await kernel.step(9)).toEqual({
      balls: floats(40, 4, 0, 0),
      contacts: ints([0, 1, Contact.entered, 0], [0, -1, Contact.out, 3]),
    });
  });

  test("a sweep meets the nearest of the host's outlines, wherever they are moved", async () => {
    const kernel = await engine.createHits({ outlines: [SQUARE] });
    await kernel.setBodies(floats([0, 9, 0, 1, 0], [0, 5, 0, 0, 1], [0, 6, 1, 1, 0]));
    const sweeps = floats([0, -0.5, 16, -0.5], [0, 5, 16, 5]);
    expect(await kernel.sweep(sweeps)).toEqual(floats([1, 0.25], [-1, Infinity]));
    expect(await kernel.touching(ints([1, 2], [0, 1]))).toEqual(new Uint8Array([1, 0]));
    await kernel.setBodies(floats([0, 9, 5, 1, 0]));
    expect(await kernel.sweep(sweeps)).toEqual(floats([-1, Infinity], [0, 0.5]));
  });

  test("a plate wears away, and can be filled again", async () => {
    const plate = await engine.createPlate({ columns: 8, rows: 2 });
    const oneCell = 1 << (3 * 8 + 3);
    const steps = ints([WearKind.grind, 0, 0, 1, 0], [WearKind.shotUp, 4, 1, oneCell, 0]);
    expect(await plate.wear(steps)).toEqual(ints([0, 2, 8], [1, 0, 4], [1, 5, 8]));
    await plate.fill();
    expect(await plate.runs()).toEqual(ints([0, 0, 8], [1, 0, 8]));
    const again = await plate.wear(steps, await plate.runs());
    expect(again).toEqual(ints([0, 2, 8], [1, 0, 4], [1, 5, 8]));
    expect(await plate.wear(ints([WearKind.grind, 0, 1, 7, 1]), again)).toEqual(ints([0, 2, 8]));
    await refuses(() => plate.wear(steps, floats()), "bad-input", "recycle");
  });

  test("bad sizes are refused by name", async () => {
    const balls = (change) => () => engine.createBalls({ ...GRID, ...change });
    await refuses(balls({ columns: 0 }), "bad-setup", "columns");
    await refuses(balls({ cellWidth: Number.NaN }), "bad-setup", "cellWidth");
    await refuses(balls({ open: ["up"] }), "bad-setup", '"up"');
    await refuses(balls({ tunneling: true }), "bad-setup", "tunneling");
    await refuses(balls({ columns: 4096, rows: 4096 }), "too-large", "1048576");
    await refuses(() => engine.createPlate({ columns: 65, rows: 1 }), "bad-setup", "64");
    await refuses(() => engine.createHits(), "bad-setup", "options");
    const outlines = [SQUARE, floats(0, 0, 1, Number.NaN)];
    await refuses(() => engine.createHits({ outlines }), "bad-setup", "outlines[1][3]");
  });

  test("a refused call on balls changes nothing", async () => {
    const kernel = await grid({}, Array(8).fill(0), [5, 4, 1, 0]);
    await refuses(() => kernel.setBalls(floats(1, 1, Number.NaN, 0)), "bad-input", "balls[2]");
    await refuses(() => kernel.setBalls(floats(41, 1, 0, 0)), "bad-input", "0 to 40");
    await refuses(() => kernel.setBalls(floats(1, 1, 1)), "bad-input", "4 numbers");
    await refuses(() => kernel.setBalls([1, 1, 1, 1]), "bad-input", "Float32Array");
    const crowd = new Float32Array(4 * KERNEL_LIMITS.balls + 4);
    await refuses(() => kernel.setBalls(crowd), "too-large", "65536");
    await refuses(() => kernel.setCells(new Uint8Array(7)), "bad-input", "4 × 2");
    const cells = new Uint8Array([1, 1, 1, 1, 1, 1, 1, 9]);
    await refuses(() => kernel.setCells(cells), "bad-input", "cells[7]");
    await refuses(() => kernel.step(0.5), "bad-input", "ticks");
    await refuses(() => kernel.step(KERNEL_LIMITS.contacts), "too-large", "ticks a call");
    expect((await kernel.step(10)).balls).toEqual(floats(15, 4, 1, 0));
  });

  test("a refused call on hits or a plate changes nothing", async () => {
    const hits = await engine.createHits({ outlines: [SQUARE] });
    await hits.setBodies(floats(0, 5, 0, 1, 0));
    await refuses(() => hits.setBodies(floats(0.5, 0, 0, 1, 0)), "bad-input", "bodies[0]");
    await refuses(() => hits.setBodies(floats(0, 0, 0, 2, 0)), "bad-input", "cos 2");
    await refuses(() => hits.sweep(floats(0, 0, Infinity, 0)), "bad-input", "sweeps[2]");
    await refuses(() => hits.touching(ints(0, 1)), "bad-input", "pairs[1]");
    expect(await hits.sweep(floats(0, 0, 8, 0))).toEqual(floats(0, 0.5));
    const plate = await engine.createPlate({ columns: 8, rows: 1 });
    const steps = ints([WearKind.grind, 0, 0, 7, 0], [3, 0, 0, 0, 0]);
    await refuses(() => plate.wear(steps), "bad-input", "steps[5]");
    expect(await plate.runs()).toEqual(ints(0, 0, 8));
  });

  test("a closed kernel says so, and closing it again does no harm", async () => {
    const [first, second] = [await engine.createBalls(GRID), await engine.createBalls(GRID)];
    await first.close();
    await first.close();
    await refuses(() => first.step(), "closed", "closed");
    expect((await second.step()).balls).toEqual(floats());
    const own = await load();
    const plate = await own.createPlate({ columns: 1, rows: 1 });
    await own.close();
    await refuses(() => plate.runs(), "closed", "closed");
  });
});

test("in any grid, both builds agree, and take back the balls that they give", async () => {
  const engines = [await loadEngine({ simd: true }), await loadEngine({ simd: false })];
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const share = fc.integer({ min: 0, max: 64 }).map((part) => part / 64);
  const options = fc.record({
    columns: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.constant(KERNEL_LIMITS.gridSide)),
    rows: fc.integer({ min: 1, max: 9 }),
    cellWidth: between(0.01, 10_000),
    cellHeight: between(0.01, 10_000),
    tunnelling: fc.boolean(),
    open: fc.subarray(["left", "right", "top", "bottom"]),
  });
  const pattern = fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 1 });
  const starts = fc.array(fc.tuple(share, share, between(-64, 64), between(-64, 64)));
  const agree = (options, pattern, starts) => {
    const { columns, rows, cellWidth, cellHeight } = options;
    const units = [columns * cellWidth, rows * cellHeight, cellWidth, cellHeight];
    const [simd, baseline] = engines.map((engine) => {
      const kernel = engine.createBalls(options);
      kernel.setCells(new Uint8Array(columns * rows).map((_, at) => pattern[at % pattern.length]));
      kernel.setBalls(floats(...starts.map((ball) => ball.map((it, at) => it * units[at]))));
      const { balls, contacts } = kernel.step(5);
      kernel.setBalls(balls);
      kernel.close();
      return [balls.join(), contacts.join()];
    });
    expect(simd).toEqual(baseline);
  };
  fc.assert(fc.property(options, pattern, starts, agree), { seed: 1, numRuns: 300 });
});

test("with gravity added between steps, no ball falls through a floor", async () => {
  const kernel = (await loadEngine()).createBalls({ ...GRID, columns: 10, rows: 10 });
  kernel.setCells(new Uint8Array(100).fill(Cell.wall, 80, 90));
  const start = (_, ball) => [1 + (ball % 97), 1 + (ball % 61), (ball % 7) / 4, 0];
  let balls = floats(...Array.from({ length: 1000 }, start));
  let lowest = 0;
  for (let tick = 0; tick < 600; tick++) {
    for (let at = 0; at < balls.length; at += 4) {
      lowest = Math.max(lowest, balls[at + 1]);
      balls[at + 3] = balls[at + 3] * 0.875 + 0.25;
    }
    kernel.setBalls(balls);
    ({ balls } = kernel.step());
  }
  expect(lowest).toBeLessThanOrEqual(64);
  expect(lowest).toBeGreaterThan(63);
});
