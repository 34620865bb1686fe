import { expect, test } from "vitest";
import { loadEveryView } from "../../../web/games/list.ts";
import { Predictor } from "../../../web/play/steering.ts";
import { TickPump } from "../../../web/play/tick-pump.ts";
import { Governor } from "../../../web/tube/governor.ts";
import { Phosphor } from "../../../web/tube/phosphor.ts";
import { engine, figuresOf } from "../../support/play.js";
import { scriptedInputs } from "../../support/scripts.js";
import { stage } from "../blockbuster/support.js";

/** Two seconds of a ball on a screen of this rate. Replies come between frames, unless `late`. */
async function onScreen(rate, { late = () => false, speed = 1 } = {}) {
  const game = engine.start({ game: "blockbuster", seed: 1, stages: [stage()] });
  const phosphor = new Phosphor();
  let [now, reply] = [0, undefined];
  const remote = {
    advance: (inputs) => {
      const advance = game.advance(inputs);
      return new Promise((resolve) => Object.assign(remote, { reply: () => resolve(advance) }));
    },
  };
  const run = new TickPump(remote, 0, {
    inputFor: (tick) => (tick < 110 ? { fire: true } : undefined),
    advanced: ({ frame }) => phosphor.take(frame, (outline) => outline, now),
  });
  run.speed = speed;
  const [xs, ghosts] = [[], []];
  for (let frame = 0; frame <= 2 * rate; frame++) {
    now = (frame * 1000) / rate;
    run.pump(now);
    phosphor.lead = run.lead;
    const stamps = [];
    phosphor.draw({ stamp: (shape, x, _y, _alpha, tone) => stamps.push({ shape, x, tone }) }, now);
    if (now > 700 && now < 1700) {
      xs.push(stamps.find(({ tone }) => tone === "bright").x);
      ghosts.push(stamps.filter(({ tone }) => tone === "ghost").length);
    }
    for (let round = late(frame) ? 0 : 2; round > 0; round--) {
      [reply, remote.reply] = [remote.reply, undefined];
      reply?.();
      await new Promise(queueMicrotask).then(() => {});
    }
  }
  const perTick = (5 / Math.SQRT2) * 0.72;
  const strides = xs.slice(1).map((x, at) => ((x - xs[at]) / perTick) * (rate / 60 / speed));
  return { hash: game.hash(), tick: game.status().tick, strides, ghosts: Math.max(...ghosts) };
}

test.each([30, 60, 90, 120, 144, 240])(
  "at %i Hz the game, its speed and its trail are the same, and motion is even",
  async (rate) => {
    const [{ hash, strides, ghosts }, usual] = [await onScreen(rate), await onScreen(60)];
    expect(hash).toBe(usual.hash);
    expect(Math.abs(ghosts - usual.ghosts)).toBeLessThanOrEqual(2);
    for (const stride of strides) expect(stride).toBeCloseTo(1, 1);
  },
);

test("a reply that comes a frame late leaves no jerk", async () => {
  const { strides } = await onScreen(60, { late: (frame) => frame % 7 === 0 });
  for (const stride of strides) expect(stride).toBeCloseTo(1, 2);
});

test("a slower speed plays fewer ticks, and is still even", async () => {
  const { strides, tick } = await onScreen(60, { speed: 0.6 });
  expect(tick).toBe(72);
  for (const stride of strides) expect(stride).toBeCloseTo(1, 1);
});

test.each((await loadEveryView()).map((view) => [view.name, view]))(
  "the player's piece in %s is placed where the core will put it",
  (name, view) => {
    const game = engine.start({ game: name, seed: 1 });
    const { steering } = view.show(engine.outlines(name), { config: { game: name } });
    const predictor = new Predictor();
    const inputs = scriptedInputs(700).map(({ left, right, x }) => ({ left, right, x }));
    let { frame } = game.advance(view.waitsForServe ? [] : [{ fire: true }]);
    // A game that has begun could take the piece away.
    for (let at = 0; at < (view.waitsForServe ? 700 : 150); at += 2) {
      const pending = inputs.slice(at, at + 2);
      const placed = predictor.place(figuresOf(frame)[0].x, pending, steering, view.scheme.field);
      ({ frame } = game.advance(pending));
      predictor.confirm(pending);
      expect(Math.abs(placed - figuresOf(frame)[0].x)).toBeLessThan(0.3);
    }
  },
);

/**
 * The levels taken in ten minutes on a device that drops this share of frames at each. A frame that
 * is in time comes every `period` ms, and one that is late has taken `work` ms.
 */
function levelsOn(dropped, { period = 16.7, work = 20 } = {}) {
  const governor = new Governor();
  const levels = [];
  for (let frame = 0; frame < 36_000; frame++) {
    const gap = frame % 100 < dropped[governor.level] * 100 ? 2 * period : period;
    if (gap > 25) governor.worked(work);
    if (governor.count(gap)) levels.push(governor.level);
  }
  return levels;
}

test.each([
  ["a fast device keeps the best picture", [0, 0, 0, 0], []],
  ["a slow one steps down, tries once more, and stays", [0.5, 0.3, 0, 0], [1, 2, 1, 2]],
  ["a steady 30 a second from heavy work is slowness", [1, 1, 0, 0], [1, 2, 1, 2]],
  ["where nothing helps, the best picture comes back", [1, 1, 1, 1], [1, 2, 3, 0]],
  ["a cap of 30 a second is not slowness", [0, 0, 0, 0], [], { period: 33.3, work: 4 }],
  ["nor is a screen of 24 Hz", [0.02, 0, 0, 0], [], { period: 41.7, work: 4 }],
  ["frames dropped under a cap are", [0.5, 0, 0, 0], [1, 0, 1], { period: 33.3, work: 4 }],
])("%s", (_, dropped, levels, device) => {
  expect(levelsOn(dropped, device)).toEqual(levels);
});
