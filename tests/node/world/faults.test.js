// Faults that the first release had.

import { TouchKind, WORLD_LIMITS } from "phosphor-arcade/engine";
import { connect } from "phosphor-arcade/worker";
import { describe, expect, onTestFinished, test } from "vitest";
import { fixture } from "../../support/originals.js";
import { baseline, engine, seeds, thrown } from "../../support/play.js";
import { ballsIn, box, cellsOf, drawn, path, room, touchesIn } from "./support.js";

const CUP = path(-20, -20, -20, 20, 20, 20, 20, -20);
const outlines = [box(20, 20), CUP, path(0, -40, 0, 40), box(1, 1), { circle: 1 }, box(201, 201)];
const [JAR, OPEN_JAR, LINE, PELLET, SHOT, COVER] = outlines.keys();
const at = (outline, x, y, more) => ({ id: 1, outline, x, y, ...more });
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

describe.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("on the %s build", (_, each) => {
  const made = (options) => room(each, { radius: 2, outlines, ...options });

  test("a point that meets a wall just where two cells join bounces, at any cell size", () => {
    for (const size of [7.3, ...seeds(60).map((seed) => seed * 0.37)]) {
      const world = each.createWorld({ columns: 6, rows: 6, cellWidth: size, cellHeight: size });
      const add = [2, 3].flatMap((column) =>
        [1, -1, 0.01, -0.01].flatMap((vy) => [
          column * size,
          3 * size,
          (2.5 - column) * 0.8 * size,
          (vy * size) / 7.3,
        ]),
      );
      const { balls } = world.step(1, { cells: cellsOf(...Array(6).fill("..#...")), add });
      const sides = ballsIn(balls).map(({ x, vx }) => [Math.floor(x / size), Math.sign(vx)]);
      expect(sides, `cells of ${size}`).toEqual([
        ...Array(4).fill([1, -1]),
        ...Array(4).fill([3, 1]),
      ]);
      world.close();
    }
  });

  test("a corner gives a ball no more than the speed limit, and an old snapshot of one restores", () => {
    const world = each.createWorld({
      columns: 20,
      rows: 40,
      cellWidth: 100,
      cellHeight: 1,
      radius: 2,
    });
    const { balls } = world.step(1, { cells: [415, 255], add: [1000, 18.6, 100_000, 0] });
    expect(Math.abs(balls[3])).toBe(WORLD_LIMITS.ballSpeed);
    world.restore(fixture("world-1-fast.snapshot"));
    expect(Math.abs(world.step(0).balls[3])).toBeGreaterThan(50_000);
    expect(Math.abs(world.step(1).balls[3])).toBe(WORLD_LIMITS.ballSpeed);
  });

  test.each([
    ["with a lid", OPEN_JAR, {}],
    ["after it is removed", JAR, { removeBodies: [1] }],
  ])("a cup of balls that is put again %s keeps them", (_, first, edits) => {
    const world = made();
    const add = [195, 210, 0, 0, 210, 190, 0, 0];
    world.step(0, { bodies: [at(first, 200, 200)], add });
    expect([...world.step(1, { ...edits, bodies: [at(JAR, 201, 200)] }).balls]).toEqual(add);
  });

  test("a closed outline that is put over the whole grid loses no ball", () => {
    const world = made();
    world.step(0, { add: [195, 210, 0, 0] });
    expect([...world.step(1, { bodies: [at(COVER, 200, 200)] }).balls]).toEqual([195, 210, 0, 0]);
  });

  test.each([0, 2, 12])(
    "a ball of radius %i, in a jar that sinks into cells, comes out nearby",
    (radius) => {
      const world = drawn(
        each,
        [...Array(20).fill(".".repeat(40)), ...Array(20).fill("#".repeat(40))],
        { radius, outlines },
      );
      world.step(0, { bodies: [at(JAR, 300, 170, { vy: 1 })], add: [300, 170, 0, 0] });
      const places = seeds(80).map(() => ballsIn(world.step().balls)[0]);
      const jumps = places
        .slice(1)
        .map(({ x, y }, at) => Math.hypot(x - places[at].x, y - places[at].y));
      expect(Math.max(...jumps)).toBeLessThan(2 * radius + 10);
      expect(places.at(-1).y).toBeLessThanOrEqual(200 - radius);
    },
  );

  test("a ball that a paddle pinches against a wall gains no wild speed", () => {
    const world = made();
    world.step(0, { bodies: [at(LINE, 100, 200, { vx: -3 })], add: [50, 200, 2, 0] });
    const speeds = seeds(60).map(() => speedOf(ballsIn(world.step().balls)[0]));
    expect(Math.max(...speeds)).toBeLessThan(30);
    expect(speeds.at(-1)).toBeLessThanOrEqual(4 * 3);
  });

  test("a sensor that is put past a still ball reports it, and so does a body that pushes one", () => {
    const touches = (first, then) => {
      const world = made();
      world.step(0, { bodies: [first], add: [200, 200, 0, 0] });
      const step = world.step(0, { bodies: [{ ...first, ...then }] });
      return touchesIn(step.touches).map(({ kind, one, other }, at) => [
        kind,
        one,
        other,
        step.touchTicks[at],
      ]);
    };
    const touch = [[TouchKind.ball, 0, 1, 0]];
    expect(touches(at(LINE, 180, 200, { sensor: true }), { x: 220 })).toEqual(touch);
    expect(touches(at(LINE, 180, 200), { x: 220 })).toEqual(touch);
    expect(touches(at(JAR, 20, 20), { x: 205, y: 200 })).toEqual(touch);
    expect(touches(at(LINE, 180, 200), { x: 190 })).toEqual([]);
  });

  test.each([PELLET, SHOT])(
    "small, fast body %i touches a line or a cell that it crosses, once",
    (outline) => {
      const world = made();
      const bodies = [at(outline, 105, 205, { vx: 60 }), at(LINE, 200, 200, { id: 2 })];
      const step = world.step(5, { bodies, cells: [20 * 40 + 31, 1] });
      expect(touchesIn(step.touches)).toMatchObject([
        { kind: TouchKind.body, one: 1, other: 2, x: expect.closeTo(200, 3), normalX: -1 },
        { kind: TouchKind.cell, one: 1, other: 831, x: 310, normalX: -1 },
      ]);
      expect([...step.touchTicks]).toEqual([2, 4]);
    },
  );

  test("a fast line touches a cell that it sweeps over", () => {
    const step = made().step(3, {
      bodies: [at(LINE, 105, 205, { vx: 60 })],
      cells: [20 * 40 + 20, 1],
    });
    expect(touchesIn(step.touches)).toMatchObject([{ kind: TouchKind.cell, other: 820 }]);
  });

  test("bodies and rays reach the far corner of the largest grid", () => {
    const side = WORLD_LIMITS.gridSide * WORLD_LIMITS.largestCell;
    const grid = { columns: WORLD_LIMITS.gridSide, rows: 1, cellWidth: 10_000, cellHeight: 10_000 };
    const world = each.createWorld({ ...grid, outlines: [[-side, 0, 0, 0]] });
    world.step(0, {
      bodies: [at(0, side, 5000)],
      carve: [{ x: side, y: 0, radius: 1, strength: 0 }],
    });
    expect([...world.cast([side - 64, 0, side - 64, 10_000]).slice(0, 3)]).toEqual([
      1,
      -1,
      expect.closeTo(0.5, 5),
    ]);
  });
});

/** A thousand balls that lie in a sensor, and so make a thousand touches in every tick. */
function crowdedSensor() {
  const world = room(engine, { outlines });
  const add = seeds(1000).flatMap(() => [200, 200, 0, 0]);
  world.step(0, { bodies: [at(JAR, 200, 200, { sensor: true })], add });
  onTestFinished(() => world.close());
  return world;
}

test("a step lists all of 1,200,000 touches", () => {
  const { touchTicks } = crowdedSensor().step(1200);
  expect([touchTicks.length, touchTicks.at(-1)]).toEqual([1_200_000, 1200]);
});

test("a step that makes too many touches is refused by name, and undone", () => {
  const world = crowdedSensor();
  const hash = world.hash();
  const error = thrown(() => world.step(4200, { cells: [0, 1] }));
  expect(error).toMatchObject({
    code: "too-large",
    message: expect.stringMatching(/4194304 touches/),
  });
  expect(world.hash()).toBe(hash);
  expect(world.step().touchTicks).toHaveLength(1000);
});

test("a step that needs too much effort is stopped, and undone", () => {
  // Each ball crosses the grid about a thousand times in a tick.
  const world = engine.createWorld({ columns: 1, rows: 4096, cellWidth: 1, cellHeight: 1 });
  world.step(0, { add: seeds(100).flatMap((seed) => [0.5, seed, 1000, 0]) });
  const hash = world.hash();
  const error = thrown(() => world.step(100_000));
  expect(error).toMatchObject({ code: "too-large", message: expect.stringMatching(/effort/) });
  expect(world.hash()).toBe(hash);
  world.close();
});

test("plain arrays serve as outlines, and a game's own objects as bodies, on either engine", async () => {
  class Enemy {
    id = 1;
    outline = 0;
    y = 50;
    score = 100;
    explode = () => {};
    get x() {
      return 60;
    }
  }
  const remote = await connect();
  onTestFinished(remote.close);
  const options = { outlines: [[0, -9, 0, 9]], kinds: [{}, { reports: true }] };
  const edits = {
    bodies: [new Enemy()],
    move: [new Enemy()],
    add: new Proxy([50, 50, 20, 0], {}),
    addKinds: [1],
  };
  const [near, far] = [room(engine, options), await room(remote, options)];
  const step = near.step(4, edits);
  expect(touchesIn(step.touches).map(({ kind }) => kind)).toEqual([
    TouchKind.ball,
    TouchKind.ballEdge,
  ]);
  expect(await far.step(4, edits)).toEqual(step);
  const later = {
    set: { ids: new Proxy([0], {}), kinds: [0] },
    cellLayers: [3, 2],
    gravity: [1, 1],
  };
  expect(await far.step(1, later)).toEqual(near.step(1, later));
  expect(await far.cellLayers()).toEqual(near.cellLayers());
  expect(await far.cast([0, 50, 99, 50], { radius: 3 })).toEqual(
    near.cast([0, 50, 99, 50], { radius: 3 }),
  );
});

test("a full world takes one ball for each that is removed", () => {
  const world = room(engine);
  world.step(0, { add: new Float32Array(4 * WORLD_LIMITS.balls).fill(1) });
  const add = [9, 9, 0, 0];
  expect([...world.step(0, { remove: [5], add }).added]).toEqual([WORLD_LIMITS.balls]);
  expect(thrown(() => world.step(0, { remove: [5], add })).code).toBe("too-large");
  world.close();
});
