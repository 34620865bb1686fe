import { expect, test } from "vitest";
import { hashOfMaths, PINNED_MATHS } from "../../../bench/scenes/maths.ts";
import { atan2, cos, hypot, random, sin } from "../../../worker/kernels/world/toolkit.ts";

const draw = (next, count) => Array.from({ length: count }, () => next());
const worst = (values, error) => Math.max(...values.map((value, at) => Math.abs(error(value, at))));
const spread = (size) => draw(random(1), 5000).map((share) => (2 * share - 1) * size);

test.each([1e-9, 1, 7, 1000, 999_999])("sin and cos are right to 1e-15 within ±%d", (size) => {
  expect(worst(spread(size), (angle) => sin(angle) - Math.sin(angle))).toBeLessThan(1e-15);
  expect(worst(spread(size), (angle) => cos(angle) - Math.cos(angle))).toBeLessThan(1e-15);
});

test("a huge angle still gives a point on the circle, and one that is no number gives NaN", () => {
  expect(worst(spread(1e300), (angle) => hypot(sin(angle), cos(angle)) - 1)).toBeLessThan(1e-15);
  expect([sin(0), cos(0), sin(Math.PI / 2), cos(Math.PI)]).toEqual([0, 1, 1, -1]);
  expect([sin(NaN), cos(Infinity), atan2(NaN, 1), atan2(0, NaN)]).toEqual([NaN, NaN, NaN, NaN]);
});

test("atan2 is right to 1e-15 all round, and as Math.atan2 on the axes and at infinity", () => {
  const xs = spread(3).reverse();
  expect(worst(spread(3), (y, at) => atan2(y, xs[at]) - Math.atan2(y, xs[at]))).toBeLessThan(1e-15);
  const special = [0, -0, 2, -2, Infinity, -Infinity];
  for (const y of special) for (const x of special) expect(atan2(y, x)).toBe(Math.atan2(y, x));
});

test("a generator fills its range evenly, and neighbouring seeds do not start alike", () => {
  for (const numbers of [
    draw(random(0), 10_000),
    draw(() => 0, 10_000).map((_, seed) => random(seed)()),
  ]) {
    const tenths = Array(10).fill(0);
    for (const number of numbers) tenths[Math.floor(number * 10)]++;
    expect(tenths).toHaveLength(10);
    expect(worst(tenths, (count) => count - 1000)).toBeLessThan(100);
  }
});

test("a generator's state is the seed of one that goes on from there", () => {
  const next = random(4_294_967_295);
  draw(next, 7);
  expect(draw(random(next.state), 5)).toEqual(draw(next, 5));
});

test.each([-1, 0.5, 2 ** 32, NaN, "7", undefined])("the seed %o is refused", (seed) => {
  expect(() => random(seed)).toThrow(/seed must be a whole number from 0 to 4294967295/);
});

test("their every bit stays as it is, because stored replays depend on it", () => {
  expect(hashOfMaths()).toBe(PINNED_MATHS);
});
