import { beforeEach, expect, test, vi } from "vitest";

const KEY = "phosphor-arcade:best:swarf";
let kept;
let best;

beforeEach(async () => {
  kept = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, value) => kept.set(key, value),
  });
  vi.resetModules();
  best = await import("../../web/storage/best.ts");
});

test("a best score of format 1 is read, and only a better one replaces it", () => {
  kept.set(KEY, '{"version":1,"score":500}');
  best.offerBest("swarf", 400);
  expect(best.readBest("swarf")).toBe(500);
  best.offerBest("swarf", 600);
  expect(kept.get(KEY)).toBe('{"version":1,"score":600}');
});

test.each(["{", "null", '{"version":1,"score":"many"}'])(
  "damaged data, %s, is set aside",
  (text) => {
    kept.set(KEY, text);
    expect(best.readBest("swarf")).toBe(0);
    expect(best.offerBest("swarf", 10)).toBe(true);
    expect([kept.get(`${KEY}:damaged`), best.readBest("swarf")]).toEqual([text, 10]);
  },
);

test("data from a later release is left alone", () => {
  kept.set(KEY, '{"version":2,"scores":[1]}');
  expect(best.offerBest("swarf", 10)).toBe(false);
  expect([kept.get(KEY), best.readBest("swarf")]).toEqual(['{"version":2,"scores":[1]}', 10]);
});
