import { TouchKind } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { baseline, engine, seeds } from "../../support/play.js";
import {
  diceOf,
  randomBalls,
  randomBody,
  randomCells,
  randomLayers,
  randomOptions,
  withAdditions,
} from "./dice.js";
import { worldEpisode } from "./episode.js";
import {
  distanceBetweenLines,
  distanceToRectangle,
  encloses,
  kindOf,
  linesOf,
  meetings,
  rectanglesOf,
  sceneryOf,
  tickOf,
} from "./oracle.js";
import { ballsIn, castsIn, touchesIn } from "./support.js";

const isClosed = (options, { outline }) => outline < 3 || options.outlines[outline].circle > 0;

/** These seeds draw no round numbers, whose ties the oracle does not settle. */
const untidySeeds = (count) => seeds(count).map((seed) => 3 * seed + 1);

/** Every other one has kinds, circles and layers. */
function scene(seed, bodyCount, change = {}) {
  const dice = diceOf(seed);
  const first = { ...randomOptions(dice), columns: 16 };
  const options = seed % 2 ? first : withAdditions(dice, first);
  const bodies = seeds(bodyCount).map((id) => ({ ...randomBody(dice, options, id), ...change }));
  const world = engine.createWorld(options);
  world.step(0, { cells: randomCells(dice, options, 0.15), bodies });
  return { dice, options, bodies, world };
}

test.each([
  ["first", 12],
  ["wild", 20],
  ["calm", 8],
])("random worlds in the %s style keep every ball clear, and both builds agree", (style, count) => {
  const ticks = seeds(count).map((seed) => worldEpisode([engine, baseline], seed, style));
  expect(ticks.reduce((sum, each) => sum + each)).toBeGreaterThan(150 * count);
});

test.each([
  [102, "a pick-up breaks in a step of no ticks"],
  [8022, "a body is put over all the room"],
  [15_072, "a cup is put again as a circle"],
])("the episode of seed %i passes, in which %s", (seed) => {
  expect(worldEpisode([engine, baseline], seed, "wild")).toBeGreaterThan(0);
});

test.each([5988, 10_264])("the episode of seed %i, which once ended in a cell, passes", (seed) => {
  expect(worldEpisode([engine, baseline], seed, "first")).toBeGreaterThan(0);
});

test("a point that rested on a corner beside a body plays on alike in both builds", () => {
  expect(worldEpisode([engine, baseline], 5233, "wild")).toBeGreaterThan(0);
});

test.each([7003, 7008, 7021])(
  "calm seed %i plays alike whatever has been filed or mapped",
  (seed) => {
    // This one's worlds start afresh before every call, so nothing in them is ever filed or at rest.
    const forgetful = {
      createWorld(options) {
        let world = baseline.createWorld(options);
        return {
          step(ticks, edits) {
            const snapshot = world.snapshot();
            world.close();
            world = baseline.createWorld(options);
            world.restore(snapshot);
            return world.step(ticks, edits);
          },
          ...Object.fromEntries(
            ["hash", "snapshot", "restore", "close"].map((name) => [
              name,
              (...args) => world[name](...args),
            ]),
          ),
        };
      },
    };
    expect(worldEpisode([engine, forgetful], seed, "calm")).toBeGreaterThan(0);
  },
);

test("an episode that finds the builds apart names its seed", () => {
  const astray = { createWorld: (options) => baseline.createWorld({ ...options, bounce: 0.123 }) };
  expect(() => worldEpisode([engine, astray], 1, "first")).toThrow(
    /^seed 1, world, step \d+: the builds differ/,
  );
});

test("a ball's tick, and the damage that it does, are the oracle's", () => {
  let contacts = 0;
  for (const seed of untidySeeds(120)) {
    const { dice, options, bodies, world } = scene(seed, 3, { spin: 0, steer: 0, sensor: false });
    const gravity = [options.kinds ? dice.pick(0, 0.3) : 0, options.gravity];
    world.step(0, { gravity, cellLayers: randomLayers(dice, options, options.kinds ? 0.3 : 0) });
    const start = world.snapshot();
    for (let trial = 0; trial < 30; trial++) {
      const index = dice.whole(options.kinds?.length ?? 1);
      const kind = kindOf(options, index);
      // What a ball pierces has a test of its own.
      if (kind.onHit === "pierce") continue;
      world.restore(start);
      const add = randomBalls(dice, options, 1, 15);
      const [ball] = ballsIn(world.step(0, { add, addKinds: [index] }).balls);
      const [cells, layers] = [world.cells(), world.cellLayers()];
      const state = { cells, layers, gravity, bodies: structuredClone(bodies) };
      const expected = ball && tickOf(options, state, ball, kind);
      if (!expected) continue;
      const step = world.step();
      const [actual] = ballsIn(expected.isLost ? step.lostBalls : step.balls);
      for (const field of ["x", "y", "vx", "vy"])
        expect(actual[field], `seed ${seed}`).toBeCloseTo(expected[field], 2);
      expect(Buffer.compare(world.cells(), cells), `seed ${seed}`).toBe(0);
      expect(Buffer.compare(world.cellLayers(), layers), `seed ${seed}`).toBe(0);
      expect([...step.bodyStrengths]).toEqual(state.bodies.map(({ strength = 0 }) => strength));
      contacts += expected.contacts;
    }
    world.close();
  }
  expect(contacts).toBeGreaterThan(800);
});

test("a piercing ball takes a point from each cell that the oracle has it enter", () => {
  let entered = 0;
  for (const seed of untidySeeds(40)) {
    const dice = diceOf(seed);
    const options = {
      ...randomOptions(dice),
      columns: 16,
      gravity: 0,
      kinds: [{ onHit: "pierce" }],
    };
    const open = ["left", "right", "top", "bottom"];
    const world = engine.createWorld({ ...options, open });
    const cells = randomCells(dice, options, 0.3).map((value, at) => (at % 2 ? 9 : value));
    const [ball] = ballsIn(world.step(0, { cells, add: randomBalls(dice, options, 1, 6) }).balls);
    const expected = world.cells();
    const isOn = (each) => distanceToRectangle(each, ball.x, ball.y) < options.radius;
    const under = rectanglesOf(options, expected)
      .filter(isOn)
      .map(({ cell }) => cell);
    const { lost, lostBalls } = world.step(10);
    if (lost.length > 0) continue;
    const met = meetings(sceneryOf(options, expected, []), ball, options.radius, 10);
    for (const cell of new Set(met.map(({ cell }) => cell))) {
      if (under.includes(cell)) continue;
      expected[cell]--;
      entered++;
    }
    expect([...world.cells(), ...lostBalls], `seed ${seed}`).toEqual([...expected]);
  }
  expect(entered).toBeGreaterThan(40);
});

test("a ray meets what the oracle's does", () => {
  const met = { cell: 0, body: 0 };
  for (const seed of untidySeeds(20)) {
    const { dice, options, bodies, world } = scene(seed, 12, { vx: 0, vy: 0 });
    const scenery = sceneryOf(options, world.cells(), bodies);
    const rectangles = rectanglesOf(options, world.cells());
    const rays = Float32Array.from({ length: 200 }, () => dice.between(-40, 240));
    castsIn(world.cast(rays)).forEach((actual, ray) => {
      const [x, y, toX, toY] = rays.subarray(4 * ray);
      const inside = rectangles.find((each) => distanceToRectangle(each, x, y) < 0);
      const [first] = inside
        ? [{ ...inside, time: 0 }]
        : meetings(scenery, { x, y, vx: toX - x, vy: toY - y }, 0, 1, 0);
      expect([actual.cell, actual.body]).toEqual([first?.cell ?? -1, first?.body?.id ?? -1]);
      if (!first || inside) return;
      expect(actual.along).toBeCloseTo(first.time, 5);
      expect(actual.normalX * first.normalX + actual.normalY * first.normalY).toBeCloseTo(1, 5);
      met[first.body ? "body" : "cell"]++;
    });
  }
  expect(Math.min(met.cell, met.body)).toBeGreaterThan(100);
});

test("the bodies that touch each other, or cells, are those that the oracle finds", () => {
  let found = 0;
  for (const seed of untidySeeds(16)) {
    const { options, bodies, world } = scene(seed, seed < 10 ? 80 : 15, {
      vx: 0,
      vy: 0,
      spin: 0,
      layer: 1,
      mask: -1,
    });
    const figureOf = (body) => ({
      lines: linesOf(options, body),
      closed: isClosed(options, body),
    });
    const within = (inner, outer) =>
      outer.closed && encloses(outer.lines, ...pointOn(inner.lines[0]));
    const touch = (one, other) =>
      within(one, other) ||
      within(other, one) ||
      one.lines.some((line) => other.lines.some((each) => distanceBetweenLines(line, each) === 0));
    const figures = bodies.map(figureOf);
    const cells = Object.values(groupByCell(sceneryOf(options, world.cells(), [])));
    const pairs = figures.flatMap((one, at) =>
      figures.flatMap((other, next) =>
        next > at && touch(one, other) ? [[at + 1, next + 1]] : [],
      ),
    );
    const grounded = figures.flatMap((one, at) =>
      cells.some((cell) => touch(one, cell)) ? [at + 1] : [],
    );

    // By the last of these ticks, the bodies have been filed.
    const touches = touchesIn(world.step().touches);
    world.step(200);
    expect(touchesIn(world.step().touches)).toEqual(touches);
    expect(
      touches.filter(({ kind }) => kind === TouchKind.body).map(({ one, other }) => [one, other]),
    ).toEqual(pairs);
    expect(touches.filter(({ kind }) => kind === TouchKind.cell).map(({ one }) => one)).toEqual(
      grounded,
    );
    for (const { normalX, normalY } of touches)
      expect(Math.hypot(normalX, normalY)).toBeCloseTo(1, 5);
    found += pairs.length;
  }
  expect(found).toBeGreaterThan(500);
});

const pointOn = ([x, y, ...rest]) => [rest.length === 1 ? x + rest[0] : x, y];

function groupByCell(scenery) {
  const figures = {};
  for (const { cell, ends } of scenery) {
    figures[cell] ??= { lines: [], closed: true };
    figures[cell].lines.push(ends);
  }
  return figures;
}
