import fc from "fast-check";
import { expect, test } from "vitest";
import { crossing, grazes, posed } from "../../support/geometry.js";
import { HitScene, loadCore } from "./support.js";

const cores = await Promise.all([loadCore({ simd: true }), loadCore({ simd: false })]);

const number = (most) => fc.integer({ min: -most * 64, max: most * 64 }).map((n) => n / 64);
const unbiased = (arbitrary) => fc.noBias(arbitrary);
const segment = (most) => fc.array(unbiased(number(most)), { minLength: 4, maxLength: 4 });
const body = (spread) =>
  fc
    .tuple(fc.array(segment(15), { minLength: 1, maxLength: 21, size: "max" }), segment(spread))
    .map(([segments, [x, y, angle]]) => ({
      segments: segments.flat(),
      x,
      y,
      cos: Math.fround(Math.cos(angle)),
      sin: Math.fround(Math.sin(angle)),
    }));

function onBoth(bodies, ask) {
  const [simd, baseline] = cores.map((core) => {
    const scene = new HitScene(core, bodies);
    const answer = ask(scene);
    scene.close();
    return answer;
  });
  expect(simd).toEqual(baseline);
  return simd;
}

test("a swept point hits what an f64 oracle says it hits first, in both builds", () => {
  const seen = { hits: 0, misses: 0 };
  const bodies = fc.array(body(150), { maxLength: 70, size: "max" });
  const sweeps = fc.array(segment(160), { minLength: 20, maxLength: 20 });
  const holds = (bodies, sweeps) => {
    const hits = onBoth(bodies, (scene) => scene.sweep(Float32Array.from(sweeps.flat())));
    const lines = bodies.map(posed);
    sweeps.forEach((sweep, at) => {
      if (lines.flat().some((line) => grazes(sweep, line))) return;
      const alongs = lines.map((own) => Math.min(...own.map((line) => crossing(sweep, line))));
      const nearest = Math.min(...alongs);
      const [index, along] = hits.slice(at * 2);
      seen[nearest === Infinity ? "misses" : "hits"]++;
      expect(index < 0).toBe(nearest === Infinity);
      if (index < 0) return;
      expect(alongs[index]).toBeCloseTo(nearest, 3);
      expect(along).toBeCloseTo(nearest, 3);
    });
  };
  fc.assert(fc.property(bodies, sweeps, holds), { seed: 1, numRuns: 200 });
  expect(Math.min(seen.hits, seen.misses)).toBeGreaterThan(500);
});

test("two outlines touch when an f64 oracle finds lines that cross, in both builds", () => {
  const seen = { true: 0, false: 0 };
  const holds = (one, other) => {
    const pairs = posed(one).flatMap((a) => posed(other).map((b) => [a, b]));
    fc.pre(!pairs.some(([a, b]) => grazes(a, b)));
    const expected = pairs.some(([a, b]) => crossing(a, b) < Infinity);
    seen[expected]++;
    expect(onBoth([one, other], (scene) => scene.touching(0, 1))).toBe(expected);
  };
  fc.assert(fc.property(body(20), body(20), holds), { seed: 2, numRuns: 1000 });
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(200);
});

const cup = { segments: [-5, 5, -5, -5, -5, -5, 5, -5, 5, -5, 5, 5], x: 0, y: 0, cos: 1, sin: 0 };
const sweepOf = (bodies, ...ends) => [...onBoth(bodies, (s) => s.sweep(Float32Array.from(ends)))];

test("a point inside the bounding box that crosses no line misses", () => {
  expect(sweepOf([cup], 0, 15, 0, -4)[0]).toBe(-1);
  expect(sweepOf([cup], 0, 15, 0, -25)).toEqual([0, 0.5]);
});

test("a point cannot slip through the joint of two lines", () => {
  const roof = { ...cup, segments: [-5, 5, 0, 0, 0, 0, 5, 5] };
  expect(sweepOf([roof], 0, 10, 0, -10)).toEqual([0, 0.5]);
});

test("of several hits the nearest wins, and of equals the first", () => {
  expect(sweepOf([cup, { ...cup, y: 8 }], 0, 15, 0, -25)[0]).toBe(1);
  expect(sweepOf([cup, cup], 0, 15, 0, -25)[0]).toBe(0);
});

test("a sweep of no length hits nothing", () => {
  expect(sweepOf([cup], 0, -5, 0, -5)[0]).toBe(-1);
});

test("a long batch through a crowd gets the answers that its sweeps get one by one", () => {
  const bodies = fc.sample(body(30), { seed: 3, numRuns: 150 });
  const sweeps = fc.sample(segment(70), { seed: 4, numRuns: 600 });
  const together = sweepOf(bodies, ...sweeps.flat());
  const alone = onBoth(bodies, (scene) =>
    sweeps.flatMap((sweep) => [...scene.sweep(Float32Array.from(sweep))]),
  );
  expect(together).toEqual(alone);
  const struck = together.filter((_, at) => at % 2 === 0);
  expect([Math.min(...struck), Math.max(...struck) >= 128]).toEqual([-1, true]);
});

test("an outline of no lines is never hit, and hides nothing", () => {
  expect(sweepOf([{ ...cup, segments: [] }, cup], 0, 15, 0, -25)).toEqual([1, 0.5]);
});
