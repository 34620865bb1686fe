import { readFileSync } from "node:fs";
import { loadEngine } from "phosphor-arcade/engine";
import { readBalls, readLost, readPoses } from "phosphor-arcade/game";
import { describe, expect, test } from "vitest";
import artillery from "../../../docs/examples/games/artillery.js";
import pinball from "../../../docs/examples/games/pinball.js";
import storm from "../../../docs/examples/games/storm.js";
import territory from "../../../docs/examples/games/territory.js";
import volley from "../../../docs/examples/games/volley.js";
import { playing } from "./support.js";

const games = [volley, pinball, territory, artillery, storm];
const [drawn, baseline] = await Promise.all(
  [true, false].map((simd) => loadEngine({ games, simd })),
);
const count = (list, value) => list.filter((each) => each === value).length;

test.each(games)("$name is short, its pilot scores, and the other build agrees", ({ name }) => {
  const source = readFileSync(
    new URL(`../../../docs/examples/games/${name}.js`, import.meta.url),
    "utf8",
  );
  expect(source.split("\n").length).toBeLessThan(120);
  const game = drawn.start({ game: name, seed: 2 });
  for (let call = 0; call < 90; call++) game.watch(10);
  expect(game.status().score).toBeGreaterThan(50);
  expect(baseline.verify(game.replay()).hash).toBe(game.hash());
});

describe("Volley", () => {
  test("a volley wears the bricks, which come a row closer, and the next starts where it fell", async () => {
    const { game, world, state, play, until } = await playing(volley);
    const sum = (cells) => cells.reduce((total, strength) => total + strength, 0);
    const before = world.cells();
    game.step({ x: 0.7, fire: true });
    until(() => world.latest.lost.length > 0, {});
    const [{ x }] = readLost(world.latest);
    let worn;
    until(() => {
      if (play.level === 1) worn = world.cells();
      return play.level === 2;
    }, {});
    expect(sum(worn)).toBeLessThan(sum(before));
    expect([state.x, world.cells().slice(20)]).toEqual([x, worn.slice(10, -10)]);
  });

  test("a brick in the bottom row ends the game", async () => {
    const arrange = (_state, { world }) => world.step(0, { cells: [100, 254] });
    const { game, play, until } = await playing(volley, { arrange });
    game.step({ x: 0.5, fire: true });
    until(() => play.level === 2, {});
    expect(game.status().phase).toBe("over");
  });
});

describe("Pinball", () => {
  test("a swung flipper sends a ball up the table, and one at rest lets it drain", async () => {
    const heightAfter = async (input) => {
      const arrange = (_state, { world }) => world.step(0, { add: [196, 540, 0, 0] });
      const { game, world } = await playing(pinball, { arrange });
      game.step(input, 20);
      return readBalls(world.latest)[0]?.y ?? Number.POSITIVE_INFINITY;
    };
    expect(await heightAfter({ left: true })).toBeLessThan(400);
    expect(await heightAfter({ right: true })).toBeGreaterThan(545);
  });

  test("the fifth target brings them all back, and another ball", async () => {
    const { world, play, until } = await playing(pinball);
    until(() => play.level === 2);
    expect([count(world.latest.bodyStrengths, 1), world.latest.ids.length]).toEqual([5, 2]);
  });

  test("no ball sticks anywhere: left alone, every game ends", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const game = drawn.start({ game: "pinball", seed });
      game.step({}, 7200);
      expect([seed, game.status().phase]).toEqual([seed, "over"]);
      game.close();
    }
  });
});

describe("Territory", () => {
  test("each team wins cells from the other, and every ball stays over its own ground", async () => {
    const { game, world, play } = await playing(territory);
    game.autoplay(900);
    const layers = world.cellLayers();
    const lost = play.score - (count(layers, 1) - layers.length / 2);
    expect([play.score > 100, lost > 50]).toEqual([true, true]);
    const layerUnder = ({ x, y }) => layers[Math.floor(y / 15) * 32 + Math.floor(x / 15)];
    const balls = readBalls(world.latest).filter(({ y }) => y < 600);
    expect(balls.map(layerUnder)).toEqual(balls.map(({ kind }) => kind + 1));
  });

  test.each([
    [[0, 1], { phase: "playing", level: 2 }],
    [[1279, 2], { phase: "over", level: 1 }],
  ])("when time is up, one cell decides the round", async (cellLayers, status) => {
    const arrange = (state, { world }) => {
      world.step(0, { cellLayers });
      state.ticks = 1;
    };
    const { game } = await playing(territory, { arrange });
    game.step({});
    expect(game.status()).toMatchObject(status);
  });
});

describe("Artillery", () => {
  test("a shell drifts with the wind, and leaves a crater and splinters where it lands", async () => {
    const { game, world, state, until } = await playing(artillery, { seed: 3 });
    const air = count(world.cells(), 0);
    game.step({ x: 0.5, fire: true });
    until(() => readBalls(world.latest, 1).length > 0, {});
    expect(state.wind).not.toBe(0);
    expect(Math.sign(readBalls(world.latest)[0].x - 240)).toBe(Math.sign(state.wind));
    expect(count(world.cells(), 0) - air).toBeGreaterThan(10);
  });

  test("a tank keeps to the ground and costs a life when it arrives, unless it is destroyed", async () => {
    const idle = await playing(artillery);
    idle.game.step({}, 200);
    const [{ x, y }] = readPoses(idle.world.latest);
    const cellAt = (down) => idle.world.cells()[Math.floor(down / 4) * 120 + Math.floor(x / 4)];
    expect([cellAt(y - 2), cellAt(y + 2) > 0]).toEqual([0, true]);
    idle.until(() => idle.play.lives === 2, {});

    const { play, until } = await playing(artillery);
    until(() => play.level === 2);
    expect([play.lives, play.score]).toEqual([3, 400]);
  });
});

describe("Storm", () => {
  test("bullets curve both ways, and one that reaches the heart costs a life", async () => {
    const { game, world, play, until } = await playing(storm);
    game.step({}, 40);
    const first = [1, 2].map((kind) => readBalls(world.latest, kind)[0]);
    game.step({}, 20);
    const turnOf = ({ id, vx, vy }) => {
      const now = readBalls(world.latest).find((ball) => ball.id === id);
      return Math.asin((vx * now.vy - vy * now.vx) / 4);
    };
    expect(first.map(turnOf)).toEqual([expect.closeTo(0.06), expect.closeTo(-0.06)]);
    until(() => play.lives === 2, {});
    expect(world.latest.ids).toHaveLength(0);
  });

  test("when the mill breaks, the storm turns to gold, which scores and does no harm", async () => {
    const { game, world, play, until } = await playing(storm);
    until(() => play.level === 2);
    const { score, lives } = play;
    expect(count(world.latest.kinds, 3)).toBe(world.latest.ids.length);
    game.step({}, 120);
    expect([play.score - score > 50, play.lives]).toEqual([true, lives]);
  });
});
