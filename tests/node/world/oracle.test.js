import { TouchKind } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { baseline, engine, seeds } from "../../support/play.js";
import {
  diceOf,
  randomBalls,
  randomBody,
  randomCells,
  randomOptions,
  worldEpisode,
} from "./episode.js";
import {
  distanceBetweenLines,
  distanceToRectangle,
  encloses,
  linesOf,
  meetings,
  rectanglesOf,
  sceneryOf,
  tickOf,
} from "./oracle.js";
import { ballsIn, castsIn, touchesIn } from "./support.js";

const CLOSED_OUTLINES = 3;

/** These seeds draw no round numbers, whose ties the oracle does not settle. */
const untidySeeds = (count) => seeds(count).map((seed) => 3 * seed + 1);

function scene(seed, bodyCount, change = {}) {
  const dice = diceOf(seed);
  const options = { ...randomOptions(dice), columns: 16 };
  const bodies = seeds(bodyCount).map((id) => ({ ...randomBody(dice, options, id), ...change }));
  const world = engine.createWorld(options);
  world.step(0, { cells: randomCells(dice, options, 0.15), bodies });
  return { dice, options, bodies, world };
}

test("random worlds keep every ball clear, and both builds give one hash", () => {
  const ticks = seeds(60).map((seed) => worldEpisode([engine, baseline], seed));
  expect(ticks.reduce((sum, each) => sum + each)).toBe(9000);
});

test("an episode that finds the builds apart names its seed", () => {
  const astray = { createWorld: (options) => baseline.createWorld({ ...options, bounce: 0.123 }) };
  expect(() => worldEpisode([engine, astray], 1)).toThrow(
    /^seed 1, world, step \d+: the builds differ/,
  );
});

test("a ball's tick, and the damage that it does, are the oracle's", () => {
  let contacts = 0;
  for (const seed of untidySeeds(60)) {
    const { dice, options, bodies, world } = scene(seed, 2, { spin: 0, steer: 0, sensor: false });
    const start = world.snapshot();
    for (let trial = 0; trial < 40; trial++) {
      world.restore(start);
      const [ball] = ballsIn(world.step(0, { add: randomBalls(dice, options, 1, 15) }).balls);
      const cells = world.cells();
      const expected = ball && tickOf(options, cells, bodies, ball);
      if (!expected) continue;
      const [actual] = ballsIn(world.step().balls);
      for (const field of ["x", "y", "vx", "vy"])
        expect(actual[field], `seed ${seed}`).toBeCloseTo(expected[field], 2);
      expect(Buffer.compare(world.cells(), cells), `seed ${seed}`).toBe(0);
      contacts += expected.contacts;
    }
    world.close();
  }
  expect(contacts).toBeGreaterThan(600);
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
  for (const seed of untidySeeds(12)) {
    const { options, bodies, world } = scene(seed, seed < 10 ? 80 : 15, { vx: 0, vy: 0, spin: 0 });
    const figureOf = (body) => ({
      lines: linesOf(options, body),
      closed: body.outline < CLOSED_OUTLINES,
    });
    const within = (inner, outer) =>
      outer.closed && encloses(outer.lines, inner.lines[0][0], inner.lines[0][1]);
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

    const touches = touchesIn(world.step().touches);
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

function groupByCell(scenery) {
  const figures = {};
  for (const { cell, ends } of scenery) {
    figures[cell] ??= { lines: [], closed: true };
    figures[cell].lines.push(ends);
  }
  return figures;
}
