import { ArcadeError, loadEngine, TickClock } from "phosphor-arcade/engine";
import { expect, test, vi } from "vitest";
import { baseline, engine, seeds, thrown } from "../../support/play.js";

const SETUP = { game: "swarf", seed: 1 };

test("the SIMD build is used where it runs, and the baseline on request", () => {
  expect([engine.simd, baseline.simd]).toEqual([true, false]);
});

test("an engine that gets a SIMD answer wrong is given the baseline build", async () => {
  const faulty = vi.spyOn(WebAssembly, "Instance").mockImplementationOnce(
    class {
      exports = { f: (_, other) => other };
    },
  );
  expect((await loadEngine()).simd).toBe(false);
  faulty.mockRestore();
});

test.each([
  [undefined, /must be an object/],
  [{ game: "pong", seed: 1 }, /game must be one of swarf.*"pong"/],
  [{ game: "swarf" }, /seed/],
  [{ ...SETUP, seed: -1 }, /seed/],
  [{ ...SETUP, seed: 2 ** 32 }, /seed/],
  [{ ...SETUP, seed: 0.5 }, /seed/],
  [{ ...SETUP, seed: "1" }, /seed/],
  [{ ...SETUP, balls: 3 }, /has no "balls"/],
  [{ ...SETUP, rulesVersion: 0 }, /rulesVersion/],
])("the setup %j is refused by name", (setup, message) => {
  const error = thrown(() => engine.start(setup));
  expect(error).toBeInstanceOf(ArcadeError);
  expect(error).toMatchObject({ code: "bad-setup", message: expect.stringMatching(message) });
});

test("rules from a later release are refused as newer", () => {
  expect(thrown(() => engine.start({ ...SETUP, rulesVersion: 99 })).code).toBe("newer-version");
});

test("bad input throws and plays nothing", () => {
  const game = engine.start(SETUP);
  const calls = [
    () => game.step({ x: Number.NaN }),
    () => game.step(null),
    () => game.step({}, -1),
    () => game.autoplay(1.5),
    () => game.advance([{ fire: true }, { x: "1" }]),
    () => game.advance({}),
  ];
  for (const call of calls) expect(thrown(call).code).toBe("bad-input");
  expect(thrown(() => game.step({ pointer: 0.9 }))).toMatchObject({
    code: "bad-input",
    message: expect.stringContaining('an input has no "pointer"; it takes left, right'),
  });
  expect(thrown(() => game.advance([{}], { from: 3 })).code).toBe("out-of-step");
  expect(game.status().tick).toBe(0);
});

test("step and advance play alike, and events carry their ticks", () => {
  const [stepped, advanced] = [engine.start(SETUP), engine.start(SETUP)];
  stepped.step({ fire: true }, 100);
  const { events, status } = advanced.advance(Array(100).fill({ fire: true }));
  expect([advanced.hash(), status]).toEqual([stepped.hash(), stepped.status()]);
  const marches = events.filter(({ type }) => type === "march");
  expect(marches[0].tick).toBe(31);
});

test("returned data is a copy", () => {
  const game = engine.start(SETUP);
  const { frame } = game.advance([{ fire: true }]);
  const figures = [...frame.figures];
  game.inspect().driver.x = 0;
  game.watch(200);
  expect([...frame.figures]).toEqual(figures);
  expect(engine.start(SETUP).inspect().driver.x).toBe(240);
});

test("a thousand games live at once, and a reused block starts clean", () => {
  const clean = engine.start(SETUP).hash();
  const games = seeds(1000).map((seed) => engine.start({ ...SETUP, seed }));
  for (const game of games) game.step({ fire: true }, 120);
  expect(new Set(games.map((game) => game.hash())).size).toBe(1000);
  for (const game of games) game.close();
  expect(engine.start(SETUP).hash()).toBe(clean);
});

test("calls on a closed game or engine throw", async () => {
  const own = await loadEngine();
  const [closed, open] = [own.start(SETUP), own.start(SETUP)];
  closed.close();
  expect(thrown(() => closed.status()).code).toBe("closed");
  expect(open.status().phase).toBe("ready");
  own.close();
  expect(thrown(() => open.step({})).code).toBe("closed");
  expect(thrown(() => own.start(SETUP)).code).toBe("closed");
});

test("Swarf has no saves", () => {
  expect(thrown(() => engine.start(SETUP).save()).code).toBe("cannot-save");
});

test.each([30, 59.94, 60, 90, 120, 144])("the clock gives 60 ticks a second at %d Hz", (rate) => {
  const clock = new TickClock();
  let ticks = 0;
  for (let frame = 0; frame <= rate * 60; frame++) ticks += clock.due((frame * 1000) / rate);
  expect(Math.abs(ticks - 3600)).toBeLessThanOrEqual(2);
});

test("the clock gives a jittery 60 Hz screen one tick a frame, and drops a stall", () => {
  const clock = new TickClock();
  clock.due(0);
  const ticks = seeds(600).map((frame) => clock.due((frame * 1000) / 60 + (frame % 3) - 1));
  expect(new Set(ticks)).toEqual(new Set([1]));
  expect(clock.due(15_000)).toBe(1);
});
