// A cartridge in the engine.

import { loadEngine, readReplay } from "phosphor-arcade/engine";
import { defineGame } from "phosphor-arcade/game";
import { expect, test } from "vitest";
import { counter } from "../../support/cartridges.js";
import { thrown } from "../../support/play.js";

const engineOf = (change, options) =>
  loadEngine({ games: [{ ...counter, ...change }], ...options });
const engine = await engineOf();
const start = (on = engine, seed = 5) => on.start({ game: "counter", seed });
const startWith = async (change) => start(await engineOf(change));

test("its rules keep the score, the lives and the level, and report what happens", () => {
  const game = start();
  expect(game.status()).toEqual({ phase: "ready", tick: 0, score: 0, lives: 2, level: 1 });
  const inputs = [{ fire: true }, { fire: true, up: true }, { down: true }, {}, { down: true }, {}];
  const { events, status } = game.advance(inputs);
  expect(status).toEqual({ phase: "over", tick: 5, score: 10, lives: 0, level: 2 });
  expect(events.map(({ tick, type, value }) => `${tick} ${type} ${value}`)).toEqual([
    ...["1 start 0", "1 level 1", "1 sound 2", "1 burst 12", "1 say 0"],
    ...["2 cleared 1", "2 level 2", "3 lost 1", "5 lost 0", "5 over 10"],
  ]);
  expect(events[4].text).toEqual(["got", { count: "1" }]);
});

test("steer follows a key or the pointer, and keeps its margin", () => {
  const game = start();
  const after = (input, ticks) => {
    game.step(input, ticks);
    return game.inspect().x;
  };
  expect([after({ left: true }, 3), after({ x: 0.75 }), after({ x: 1 })]).toEqual([228, 360, 460]);
});

test("its replay verifies on both builds, whether or not it was drawn or piloted", async () => {
  const game = start();
  for (let frames = 0; frames < 350; frames++) game.watch(2);
  const baseline = await engineOf({}, { simd: false });
  expect(baseline.verify(game.replay())).toEqual({
    ...game.status(),
    hash: game.hash(),
    assisted: true,
    setup: { game: "counter", seed: 5, rulesVersion: 2, record: true },
  });
  expect(game.status().score).toBeGreaterThan(500);
  expect(engine.restore(game.replay()).inspect()).toEqual(game.inspect());
});

test("the hash of a state is pinned, and tells apart states that look alike", async () => {
  const loop = { name: "loop" };
  loop.self = loop;
  const states = [
    ...[[1, [2]], [[1], 2], { 0: 1 }, [1], ["1"], 0, -0, null, undefined, Number.NaN, "", loop],
    ...[Float32Array.of(1), Float32Array.of(2), new Map([[1, 2]]), new Set([1, 2]), () => {}],
  ];
  const hashes = [];
  let state;
  const each = await engineOf({ world: undefined, start: () => state });
  for (state of states) hashes.push(start(each).hash());
  expect(new Set(hashes).size).toBe(states.length);
  expect(hashes[0]).toBe("f8c4f4ff37ba0c31");
});

test("a replay under changed rules is false, and one of another version or game is refused by name", async () => {
  const game = start();
  game.autoplay(400);
  const refusal = async (change) => {
    const other = await engineOf(change);
    const { code, message } = thrown(() => other.verify(game.replay()));
    return `${code}: ${message}`;
  };
  expect(await refusal({ start: () => ({ x: 240, rolls: [0] }) })).toBe(
    "false-replay: the replay is false: play differs from the record at tick 300",
  );
  for (const version of [1, 3]) {
    expect(await refusal({ version })).toBe(
      `other-setup: it is from version 2 of counter, and this is version ${version}`,
    );
  }
  expect(await refusal({ name: "other" })).toBe(
    "other-setup: it is a game of counter, which is not here",
  );
  expect(readReplay(game.replay())).toMatchObject({
    setup: { game: "counter", seed: 5, rulesVersion: 2 },
    ticks: 400,
    score: game.status().score,
  });
});

test("a tick that throws ends the game, and its replay throws the same again", () => {
  const game = start();
  game.step({ fire: true }, 11);
  const error = thrown(() => game.step({ next: true }, 5));
  const message = "counter.tick threw at tick 12: <b>out of cheese</b>";
  expect([error.code, error.message]).toEqual(["game-failed", message]);
  expect(error.cause.stack).toContain("cartridges.js");
  expect(game.status()).toMatchObject({ phase: "over", tick: 12 });
  expect(error.replay).toEqual(game.replay());
  expect(thrown(() => engine.verify(error.replay)).message).toBe(message);
});

test.each([
  ["draw", (_, __, play) => play.addScore(1), "play.addScore changes the game"],
  ["draw", (_, __, play) => play.world.step(), "play.world.step changes the game"],
  ["draw", (_, tube) => tube.draw([0, 0, 1, 1], { x: Number.NaN }), "x must be a number"],
  ["draw", (_, tube) => tube.cells([1], { columns: 1 }, ["red"]), "cellWidth must be"],
  ["pilot", (_, play) => play.end(), "play.end changes the game"],
  ["pilot", () => ({ x: "left" }), "x must be a number"],
  ["tick", (_, __, play) => play.sound("pong"), 'must be one of ping, not "pong"'],
  ["tick", (_, __, play) => play.addScore(0.5), "points must be a whole number"],
  ["tick", async () => {}, "it must not be async"],
])("a %s that misuses play is named: %#", async (name, misuse, cause) => {
  const game = await startWith({ [name]: misuse });
  const { code, message } = thrown(() => game.watch(1));
  expect([code, message.split(" at ")[0]]).toEqual(["game-failed", `counter.${name} threw`]);
  expect(message).toContain(cause);
});

test("a result of the world lasts through the next tick, and then its buffer is used again", async () => {
  const buffers = new Set();
  let last;
  const game = await startWith({
    start: (play) => void play.world.step(0, { add: Float32Array.of(10, 10, 1, 0) }),
    tick(_state, _input, { world, tick }) {
      const [first, second] = [world.step(1), world.step(1)];
      const places = [last ?? { balls: [10] }, first, second].map(({ balls }) => balls[0]);
      expect(places).toEqual([8, 9, 10].map((x) => x + 2 * tick));
      if (tick > 10) buffers.add(first.balls.buffer).add(second.balls.buffer);
      last = second;
    },
  });
  game.step({}, 100);
  expect(buffers.size).toBeLessThanOrEqual(4);
});

test.each([
  [
    { name: "swarf" },
    'name must be 1 to 40 lower-case letters, digits and hyphens, from a letter, and none of ours, not "swarf"',
  ],
  [{ name: "swarf:1" }, "name must be"],
  [{ name: "constructor" }, "name must be"],
  [{ version: 0 }, "version must be a whole number from 1"],
  [{ title: undefined }, "title must be text"],
  [{ tick: undefined }, "tick must be a function"],
  [{ update() {} }, 'a cartridge has no "update"'],
  [{ controls: { fire: "twice" } }, "controls.fire must be one of tap, hold, release"],
  [{ sounds: { ping: [{ wave: "sine", pitch: 440 }] } }, "sounds.ping[0].lasts must be"],
  [{ words: { fr: { got: 3 } } }, "words.fr.got must be text"],
  [{ upcoming: [{ text: "0", size: 1 }] }, "upcoming[0].size must be"],
  [{ upcoming: [{ segments: [0, 0, 9, 9], scale: 999 }] }, "upcoming[0]: scale must be"],
  [{ legend: [{ segments: [1], text: "A" }] }, "legend[0].segments: segments must be"],
])("a bad definition is refused by its field: %j", async (change, message) => {
  const error = thrown(() => defineGame({ ...counter, ...change }));
  expect([error.code, error.message.slice(0, message.length)]).toEqual(["bad-cartridge", message]);
  await expect(engineOf(change)).rejects.toThrow(message);
});

test("bad options of its world, and two games of one name, are named too", async () => {
  const world = { ...counter.world, rows: 0 };
  await expect(startWith({ world })).rejects.toThrow(/^the world of counter: rows must be/);
  await expect(loadEngine({ games: [counter, counter] })).rejects.toThrow("two games");
});
