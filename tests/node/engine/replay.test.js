import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { baseline, engine, seeds, thrown } from "../../support/play.js";
import { PINNED, scriptedInputs } from "../../support/scripts.js";

const inputs = scriptedInputs(PINNED.ticks);

function recorded(ticks) {
  const game = engine.start(PINNED.setup);
  game.advance(inputs.slice(0, ticks));
  return game;
}

test.each([
  ["SIMD", engine, baseline],
  ["baseline", baseline, engine],
])("the pinned hash holds on the %s build, and after a restore on the other", (_, one, other) => {
  const game = one.start(PINNED.setup);
  game.advance(inputs.slice(0, 700));
  const restored = other.restore(game.replay());
  for (const each of [game, restored]) each.advance(inputs.slice(700));
  expect([game.hash(), restored.hash()]).toEqual([PINNED.hash, PINNED.hash]);
  expect(restored.replay()).toEqual(game.replay());
});

test("the pilot's games are equal on both builds, frame and all", () => {
  for (const seed of seeds(4)) {
    const [one, other] = [engine, baseline].map((each) => each.start({ game: "swarf", seed }));
    expect(one.watch(6000)).toEqual(other.watch(6000));
    expect(one.hash()).toBe(other.hash());
  }
});

test("a replay of format 1 still verifies", () => {
  const replay = readFileSync(
    new URL("../../fixtures/replays/swarf-pilot.replay", import.meta.url),
  );
  expect(engine.verify(replay)).toMatchObject({
    phase: "playing",
    tick: 9000,
    score: 5510,
    lives: 3,
    level: 5,
    hash: "5d36423d146a439e",
  });
});

test("any inputs come back from a replay", () => {
  const x = fc.double({ min: -0.2, max: 1.2, noNaN: true });
  const input = fc.record({ left: fc.boolean(), fire: fc.boolean(), x }, { requiredKeys: [] });
  const stretches = fc.array(fc.tuple(input, fc.nat(90)), { maxLength: 40, size: "max" });
  const holds = (stretches) => {
    const game = engine.start(PINNED.setup);
    for (const [held, ticks] of stretches) game.step(held, ticks);
    expect(engine.verify(game.replay())).toMatchObject({ ...game.status(), hash: game.hash() });
  };
  fc.assert(fc.property(stretches, holds), { seed: 4 });
});

test("verify fills in the setup, and says whether the pilot helped", () => {
  const game = engine.start({ game: "swarf", seed: 7 });
  game.step({ fire: true }, 10);
  const setup = { game: "swarf", seed: 7, rulesVersion: 1, record: true };
  expect(engine.verify(game.replay())).toMatchObject({ setup, assisted: false });
  game.autoplay(1);
  expect(engine.verify(engine.restore(game.replay()).replay()).assisted).toBe(true);
});

test("a replay with any byte changed, or cut short anywhere, is refused", () => {
  const replay = recorded(650).replay();
  const codes = /^(bad-replay|false-replay|newer-version|too-long)$/;
  for (let at = 0; at < replay.length; at++) {
    expect(thrown(() => engine.verify(replay.with(at, replay[at] ^ 1))).code).toMatch(codes);
    expect(thrown(() => engine.restore(replay.slice(0, at))).code).toBe("bad-replay");
  }
});

test("a game that was not recorded has no replay", () => {
  const game = engine.start({ ...PINNED.setup, record: false });
  expect(thrown(() => game.replay()).code).toBe("not-recorded");
});
