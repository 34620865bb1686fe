import { loadEngine } from "phosphor-arcade/engine";
import { readBalls, readLost, readPoses, readTouches } from "phosphor-arcade/game";
import { expect, test } from "vitest";
import { trace } from "../../../cartridges/peen/aim.ts";
import { BLOCKS, Layer, PICK_UPS, PITCH_Y, Shot } from "../../../cartridges/peen/bed.ts";
import peen from "../../../cartridges/peen/game.ts";
import { playing } from "./support.js";

const yOf = (row) => (row + 0.5) * PITCH_Y;
const block = (row, strength, x = 240) => ({
  outline: 0,
  x,
  y: yOf(row),
  strength,
  layer: Layer.block,
});
const pickUp = (row, name) => ({
  ...block(row, 1),
  outline: BLOCKS.length + PICK_UPS.indexOf(name),
  layer: Layer.pickUp,
  sensor: true,
});

/** A bed with only these things on it. `volley` fires straight up, and waits for the next turn. */
async function bedOf(...things) {
  const arrange = (_state, { world }) => {
    const removeBodies = readPoses(world.latest).map(({ id }) => id);
    world.step(0, { removeBodies, bodies: things.map((thing, id) => ({ ...thing, id })) });
  };
  const it = await playing(peen, { arrange });
  const fire = (x = 0.5) => it.game.step({ x, fire: true });
  const finish = () => it.until(() => it.state.phase === "aiming", {});
  const volley = (x) => fire(x) ?? finish();
  const thing = (id) => readPoses(it.world.latest).find((pose) => pose.id === id);
  return { ...it, fire, finish, volley, thing };
}

test("each shot takes a point, and then the block comes a row closer under a new row", async () => {
  const { volley, thing, play, world } = await bedOf(block(3, 10));
  volley();
  expect([thing(0).strength, thing(0).y, play.score]).toEqual([6, expect.closeTo(yOf(4)), 4]);
  const dealt = readPoses(world.latest).slice(1);
  expect(dealt.length).toBeGreaterThan(3);
  for (const { y } of dealt) expect(y).toBeCloseTo(yOf(1));
});

test("each block of a volley is worth more than the last, and a clean sweep earns a bonus", async () => {
  const { volley, play } = await bedOf(block(3, 1), block(4, 1));
  volley();
  expect(play.score).toBe(2 + 10 + 20 + 150);
});

test("the preview ends where the first shot strikes, and the gun moves to where it falls", async () => {
  for (const aim of [0.3, 0.42, 0.61, 0.8]) {
    const wall = [30, 90, 150, 210, 270, 330, 390, 450].map((x) => ({
      ...block(6, 99, x),
      outline: 1,
    }));
    const { fire, finish, until, world, state, play } = await bedOf(...wall);
    fire(aim);
    const [{ hit }] = trace(play, state.x, state.aim, 1);
    until(() => world.latest.touches.length > 0, {});
    const [touch] = readTouches(world.latest);
    expect([touch.body, touch.normalX]).toEqual([hit.body, expect.closeTo(hit.normalX)]);
    until(() => world.latest.lost.length > 0, {});
    const [{ x }] = readLost(world.latest);
    finish();
    expect(state.x).toBeCloseTo(x);
  }
});

test("a ring adds a shot to the next volley, and not to this one", async () => {
  const { volley, state, thing } = await bedOf(block(2, 20), pickUp(8, "shot"));
  volley();
  expect([state.shots, thing(0).strength, thing(1)]).toEqual([5, 16, undefined]);
});

test("heat doubles one volley's damage", async () => {
  const { volley, thing, state } = await bedOf(block(2, 20), pickUp(8, "heat"));
  volley();
  expect([thing(0).strength, state.kind]).toEqual([12, Shot.plain]);
});

test("a drill takes the next volley through the blocks, on its way up and on its way down", async () => {
  const { volley, thing } = await bedOf(block(2, 20), block(4, 20), pickUp(7, "drill"));
  volley();
  expect([thing(0).strength, thing(1).strength]).toEqual([20, 16]);
  volley();
  expect([thing(0).strength, thing(1).strength]).toEqual([12, 8]);
});

test("a charge bursts into shot that flies every way", async () => {
  const { fire, until, world, thing } = await bedOf(pickUp(4, "charge"));
  fire();
  until(() => !thing(0), {});
  const ways = readBalls(world.latest).map(({ vx, vy }) => `${vx > 0} ${vy > 0}`);
  expect([ways.length, new Set(ways).size]).toEqual([4 + 12, 4]);
});

test("a block that reaches the floor costs a life, and clears the nearest rows", async () => {
  const { volley, play, thing } = await bedOf(...[8, 6, 3].map((row) => block(row, 99, 30)));
  volley();
  expect([play.lives, thing(0), thing(1), thing(2).strength]).toEqual([
    2,
    undefined,
    undefined,
    99,
  ]);
});

test("the flattest volley is home within seven seconds, and sooner if it is hurried", async () => {
  const [slow, hurried] = [await bedOf(), await bedOf()];
  const ticks = slow.volley(0);
  hurried.fire(0);
  hurried.game.step({}, 20);
  expect([ticks < 420, 21 + hurried.volley(0) < 0.7 * ticks]).toEqual([true, true]);
});

test("a tap of a key turns the gun by under half a degree", async () => {
  const { game, state } = await bedOf();
  const { aim } = state;
  game.step({ right: true }, 3);
  expect(state.aim - aim).toBeGreaterThan(0);
  expect(((state.aim - aim) / 240) * 80).toBeLessThanOrEqual(0.5);
});

test("the pilot plays twenty rows with no loss, and the other build agrees", async () => {
  const { game, state, play, until } = await playing(peen);
  until(() => game.watch(9) && state.rows > 20);
  expect([play.lives, play.level, state.shots > 12]).toEqual([3, 3, true]);
  const baseline = await loadEngine({ games: [peen], simd: false });
  expect(baseline.verify(game.replay()).hash).toBe(game.hash());
});
