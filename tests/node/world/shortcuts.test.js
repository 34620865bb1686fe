// Filing, rest and ghosts only save work. Each test lets one set in, and then does what would catch
// it out. The checked core also holds every shortcut to the full tick.

import { describe, expect, test } from "vitest";
import { baseline, engine, seeds } from "../../support/play.js";
import { diceOf } from "./dice.js";
import { ballsIn, box, drawn, path, room, touchesIn } from "./support.js";

describe.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("on the %s build", (_, each) => {
  const outlines = [{ circle: 3 }, path(-200, 0, 200, 0), box(4, 4)];

  /** Plays a world, beside one that is made afresh from a snapshot before every step. */
  function expectAsIfFresh(options, first, steps) {
    const world = room(each, options);
    world.step(0, first);
    for (const [ticks, edits] of steps) {
      world.step(ticks);
      const fresh = room(each, options);
      fresh.restore(world.snapshot());
      expect(world.step(2, edits)).toEqual(fresh.step(2, edits));
      fresh.close();
    }
    world.close();
  }

  const sideWalls = seeds(40).flatMap((row) => [40 * row - 40, 255, 40 * row - 1, 2]);

  test.each([
    ["with no gravity", {}],
    ["under gravity", { gravity: 0.1 }],
    ["that are points", { radius: 0 }],
    ["between walls of cells", {}, sideWalls],
  ])("balls among close pegs, %s, play as if afresh", (_, options, cells) => {
    const { between } = diceOf(1);
    const bodies = seeds(600).map((id) => ({
      id,
      outline: 0,
      x: 16 * (id % 25) + between(2, 8),
      y: 16 * Math.floor(id / 25) + between(2, 8),
      strength: id % 3 ? undefined : 20,
    }));
    const add = seeds(700).flatMap(() => [
      between(0, 400),
      between(0, 400),
      between(-3, 3),
      between(-3, 3),
    ]);
    const steps = seeds(8).map((id) => [15, { move: [{ id, y: 30 }], removeBodies: [300 + id] }]);
    expectAsIfFresh({ radius: 1.5, outlines, ...options }, { cells, bodies, add }, steps);
  });

  test("slow and fast balls in a crowd of drifting bodies and sensors play as if afresh", () => {
    const { between, pick } = diceOf(1);
    const drift = (speed) => [between(-speed, speed), between(-speed, speed)];
    const bodies = seeds(60).map((id) => {
      const [vx, vy] = drift(0.5);
      const place = { x: between(0, 400), y: between(0, 400) };
      return { id, outline: pick(0, 0, 2), ...place, vx, vy, scale: 3, sensor: id % 5 === 0 };
    });
    const add = seeds(400).flatMap(() => [
      between(0, 400),
      between(0, 400),
      ...drift(pick(2, 2, 30)),
    ]);
    const steps = seeds(6).map((id) => [10, { removeBodies: [id] }]);
    expectAsIfFresh({ radius: 1, outlines }, { bodies, add }, steps);
  });

  test("balls that come to rest in no order, and are taken away, keep their touches in order", () => {
    const { between } = diceOf(1);
    const add = seeds(200).flatMap((x) => [50 + x, between(150, 199), 0, 0]);
    const bodies = [{ id: 0, outline: 1, x: 200, y: 200 }];
    const steps = seeds(8).map((at) => [
      15,
      {
        remove: [at * 9],
        set: { ids: [at * 9 + 4], balls: [60, 190, 0, 0] },
        add: [70, 199, 0, 0],
      },
    ]);
    expectAsIfFresh({ radius: 1, gravity: 0.25, bounce: 0.3, outlines }, { bodies, add }, steps);
  });

  test.each([1.3, 2])("balls of radius %d that slide along floors play as if afresh", (radius) => {
    const { between } = diceOf(1);
    const add = seeds(300).flatMap(() => [between(0, 400), between(150, 400), between(-2, 2), 0]);
    const cells = seeds(30).flatMap((column) => [20 * 40 + column, 9]);
    const bodies = [{ id: 0, outline: 1, x: 100, y: 300 }];
    const edits = [
      { cells: [20 * 40 + 9, 0] },
      { cells: [39 * 40 + 9, 255] },
      { removeBodies: [0] },
      { gravity: [0, -0.2] },
    ];
    const options = { radius, gravity: 0.3, bounce: 0.2, outlines };
    expectAsIfFresh(
      options,
      { cells, bodies, add },
      edits.map((each) => [150, each]),
    );
  });

  test("a resting ball falls in the very tick that an older ball breaks its cell", () => {
    const world = drawn(each, ["...", "...", ".1.", "...", "..."], {
      gravity: 0.25,
      radius: 1,
      kinds: [{}, { weight: 0 }],
    });
    world.step(20, { add: [15, 45, 0, 0, 15, 19, 0, 0], addKinds: [1, 0] });
    const step = world.step(1, { set: { ids: [0], balls: [15, 33, 0, -4] } });
    expect([[...step.broken], step.balls[5]]).toEqual([[7], 19.25]);
  });

  test("balls that rest on a still body touch it in every tick, and fall when it moves", () => {
    const world = room(each, { gravity: 0.25, radius: 1, outlines });
    const add = seeds(300).flatMap((x) => [50 + x, 199, 0, 0]);
    world.step(600, { bodies: [{ id: 0, outline: 1, x: 200, y: 200 }], add });
    expect(touchesIn(world.step().touches).map(({ one }) => one + 1)).toEqual(seeds(300));
    const { balls } = world.step(1, { bodies: [{ id: 0, outline: 1, x: 200, y: 250 }] });
    expect(ballsIn(balls).every(({ y }) => y === 199.25)).toBe(true);
  });

  test("a still body touches a cell that is put under it, and a loose body that comes to it", () => {
    const world = room(each, { outlines });
    const bodies = seeds(50).map((id) => ({
      id,
      outline: 2,
      x: 15 + 20 * (id % 10),
      y: 15 + 20 * Math.floor(id / 10),
    }));
    expect(world.step(300, { bodies, cells: [1599, 1] }).touches).toHaveLength(0);
    const more = [0, 99].map((id) => ({ id, outline: 0, x: 35, y: 15 }));
    const pairs = touchesIn(world.step(1, { cells: [45, 1], bodies: more }).touches).map(
      ({ one, other }) => [one, other],
    );
    expect(pairs).toEqual([
      [0, 1],
      [0, 99],
      [1, 99],
      [2, 45],
    ]);
  });

  test.each([{ circle: 90 }, box(90, 90)])(
    "large body %# puts out all the balls that it lands on",
    (outline) => {
      const world = room(each, { radius: 1, outlines: [outline] });
      world.step(0, { add: seeds(200).flatMap((at) => [150 + at / 2, 200, 0, 0]) });
      const { balls } = world.step(0, { bodies: [{ id: 0, outline: 0, x: 200, y: 200 }] });
      expect(ballsIn(balls).filter(({ x, y }) => Math.hypot(x - 200, y - 200) > 90)).toHaveLength(
        200,
      );
    },
  );

  test("bricks that come back on every tick stop balls as if afresh", () => {
    const dice = diceOf(1);
    const add = seeds(300).flatMap(() => [
      dice.between(0, 400),
      dice.between(0, 400),
      dice.between(-4, 4),
      dice.between(-4, 4),
    ]);
    const steps = seeds(80).map(() => [
      0,
      { cells: seeds(12).flatMap(() => [600 + dice.whole(80), 1]) },
    ]);
    expectAsIfFresh({ radius: 2 }, { add }, steps);
  });
});
