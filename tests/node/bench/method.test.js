import { readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { intervalOf } from "../../../bench/node/interval.ts";
import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import { shortestSample } from "../../../bench/scenes/portable/clock.ts";
import { SCENES, scoreOf } from "../../../bench/scenes/portable/list.ts";
import { Random } from "../../../bench/scenes/portable/random.ts";
import { Rounds } from "../../../bench/scenes/portable/rounds.ts";
import { Plan } from "../../../bench/scenes/portable/scene.ts";
import { Samples, significant } from "../../../bench/scenes/portable/statistics.ts";
import { changesBetween } from "../../../bench/scenes/result/compare.ts";
import {
  rankedScore,
  readResult,
  SCORE_VERSION,
  writeResult,
} from "../../../bench/scenes/result/file.ts";
import { scoreAmong } from "../../../bench/scenes/result/score.ts";
import { CLOCK, laneOf } from "../../../bench/scenes/timing/clock.ts";
import { pool } from "../../../bench/tools/pool.ts";
import { hashesOf, madeUpResult, VERSION_1, VERSION_2 } from "./support.js";

afterEach(() => vi.unstubAllGlobals());

test.each([0.1, 1, 16.7, 100])(
  "on a clock that moves every %d ms, a rate is right to 4%%",
  (step) => {
    let time = 0.3;
    const now = () => {
      time += 0.001;
      return Math.floor(time / step) * step;
    };
    vi.stubGlobal("performance", { now });
    const advance = () => {
      time += 0.05;
    };
    const lane = laneOf({ ...new Plan("test", "calls", 1, 0), oneTick: true }, () => ({ advance }));
    expect(CLOCK.step() / step).toBeCloseTo(1, 1);
    for (let round = 0; round < 3; round++) lane.sample(shortestSample(CLOCK.step()));
    for (const rate of lane.rates) expect(Math.abs(rate / 20_000 - 1)).toBeLessThan(0.04);
    expect(lane.latency(CLOCK.step(), 10)).toBeNull();
  },
);

test.each([6, 10, 40])(
  "an interval from %i lopsided samples holds the true median 19 times in 20",
  (count) => {
    const random = new Random(count);
    const holds = Array.from({ length: 4000 }, () => {
      const { low, high } = new Samples(Array.from({ length: count }, () => random.next() ** 4));
      return low <= 1 / 16 && high >= 1 / 16;
    });
    expect(holds.filter(Boolean).length / holds.length).toSatisfy(
      (share) => share > 0.95 && share < 0.99,
    );
  },
);

test.each([6, 9, 15])(
  "the gate's interval from %i ratios holds the true one 19 times in 20",
  (count) => {
    const random = new Random(count);
    const holds = Array.from({ length: 2000 }, () => {
      const ratios = Array.from({ length: count }, () => 0.8 * 2 ** (random.between(-1, 1) ** 3));
      const { low, high } = intervalOf(ratios);
      return low <= 0.8 && high >= 0.8;
    });
    expect(holds.filter(Boolean).length / holds.length).toSatisfy(
      (share) => share > 0.945 && share < 0.99,
    );
  },
);

test("percentiles and rounding", () => {
  const samples = new Samples(Array.from({ length: 200 }, (_, at) => 200 - at));
  expect([samples.median, samples.percentile(0.99)]).toEqual([100.5, 198]);
  expect([123_456_789, 0.00123456, 9.99996].map((value) => significant(value))).toEqual([
    123_500_000, 0.001235, 10,
  ]);
});

test("the score is a geometric mean of all the scenes that count, and of no others", () => {
  const counted = SCENES.filter(({ scored }) => scored).map(({ name }) => name);
  const rates = new Map(SCENES.map(({ name, scored }) => [name, scored ? 1e5 : 1]));
  expect(scoreOf(rates.set(counted[0], 1e3).set(counted[1], 1e7))).toBe(100);
  rates.delete(counted[2]);
  expect(scoreOf(rates)).toBe(0);
});

test("the first round only warms up, and three more are taken however short the time", () => {
  let time = 0;
  const lane = {
    rates: [],
    sample(ms) {
      time += ms;
      lane.rates.push(time);
    },
  };
  const rounds = new Rounds({ now: () => time }, 0.001);
  rounds.warmUp([lane], 0.1);
  while (!rounds.isOver) rounds.take();
  expect(lane.rates).toEqual([40, 60, 80]);
});

test.each([
  [{}, "no change"],
  [{ rate: 1.8e6 }, "slower"],
  [
    { rate: 1.02e6, low: undefined, high: undefined, samples: undefined, margin: 60 },
    "too noisy to tell",
  ],
  [{ rate: 1e6, count: 5 }, "too noisy to tell"],
  [{ pinned: "00", hash: "00" }, "not comparable"],
])("%j against a steady run is: %s", (change, verdict) => {
  const old = change.margin ? { ...change, rate: 2e6 } : {};
  expect(changesBetween(madeUpResult(old), madeUpResult(change))[0].verdict).toBe(verdict);
});

test.each([
  [null, /version is missing/],
  [madeUpResult({ top: { scenes: [] } }), /no scenes/],
  [
    madeUpResult({ top: { scenes: [...madeUpResult().scenes, ...madeUpResult().scenes] } }),
    /erosion twice/,
  ],
  [madeUpResult({ baselineRate: "fast" }), /scenes\.0\.baselineRate is/],
  [madeUpResult({ low: 3e6 }), /scenes\.0\.rate is/],
  [madeUpResult({ cpu: "\u001b[2J" }), /machine\.cpu is/],
])("a bad result is refused by name (%#)", (data, message) => {
  expect(() => readResult(JSON.stringify(data))).toThrow(message);
});

test.each([VERSION_1, ...VERSION_2])(
  "a released result opens whole, and is not ranked by the score that it stored (%#)",
  (file) => {
    const text = readFileSync(file, "utf8");
    const result = readResult(text);
    expect(JSON.parse(writeResult(result))).toEqual({ complete: true, ...JSON.parse(text) });
    expect(rankedScore(result)).toBeUndefined();
  },
);

test("only a score of today's version is ranked", () => {
  const ranked = [SCORE_VERSION - 1, SCORE_VERSION, SCORE_VERSION + 1].map((scoreVersion) =>
    rankedScore(readResult(JSON.stringify(madeUpResult({ top: { score: 7, scoreVersion } })))),
  );
  expect(ranked).toEqual([undefined, 7, undefined]);
});

test("turns are pooled by their samples, and one wrong hash is not outvoted", () => {
  const turns = [1e6, 2e6, 9e6].map((rate) => madeUpResult({ rate }));
  const [scene] = pool(turns).scenes;
  expect([scene.rate, scene.samples.length]).toEqual([2e6, 60]);
  expect(scene.low).toBeLessThan(turns[1].scenes[0].low);
  expect(pool([...turns, madeUpResult({ hash: "0" })]).scenes[0].hash).toBe("0");
});

test("the results that the site ships are whole, and of today's scenes", () => {
  const folder = new URL("../../../web/site/bench/results/", import.meta.url);
  const results = readdirSync(folder).map((name) =>
    readResult(readFileSync(new URL(name, folder), "utf8")),
  );
  expect(results.length).toBeGreaterThan(0);
  for (const result of results) {
    expect([result.complete, hashesOf(result)]).toEqual([true, PINNED_HASHES]);
    expect(rankedScore(result)).toBe(scoreAmong(result.scenes).score);
  }
});
