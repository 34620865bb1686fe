import { TouchKind } from "phosphor-arcade/engine";
import { describe, expect, test } from "vitest";
import { baseline, engine } from "../../support/play.js";
import { ballsIn, box, drawn, path, room, touchesIn } from "./support.js";

describe.each([
  ["SIMD", engine],
  ["baseline", baseline],
])("on the %s build", (_, each) => {
  const flown = (kind, ticks, ball, options) =>
    ballsIn(room(each, { kinds: [kind], ...options }).step(ticks, { add: ball }).balls)[0];

  test("each ball has its kind's radius and bounce, or else the world's", () => {
    const world = room(each, { radius: 2, bounce: 0.5, kinds: [{}, { radius: 6 }, { bounce: 1 }] });
    const step = world.step(1, {
      add: [10, 9, -10, 0, 10, 9, -10, 0, 10, 9, -10, 0],
      addKinds: [0, 1, 2],
    });
    expect([...step.balls]).toEqual([3, 9, 5, 0, 9, 9, 5, 0, 4, 9, 10, 0]);
    expect([[...step.kinds], [...step.added]]).toEqual([
      [0, 1, 2],
      [0, 1, 2],
    ]);
    expect([...world.step(0, { remove: [1], add: [9, 9, 0, 0] }).kinds]).toEqual([0, 2, 0]);
  });

  test("weight is a share of gravity, and gravity can turn", () => {
    const world = room(each, { gravity: 1, kinds: [{ weight: -0.5 }] });
    expect([...world.step(2, { add: [50, 50, 0, 0] }).balls]).toEqual([50, 48.5, 0, -1]);
    expect([...world.step(1, { gravity: [4, 0] }).balls]).toEqual([48, 47.5, -2, -1]);
  });

  test("a ball that turns comes round in a circle, clockwise", () => {
    const turn = Math.PI / 50;
    expect(flown({ turn }, 25, [200, 200, 2, 0]).vy).toBeCloseTo(2, 4);
    const { x, y, vx } = flown({ turn }, 100, [200, 200, 2, 0]);
    for (const value of [x, y, 100 * vx]) expect(value).toBeCloseTo(200, 2);
  });

  test("drag takes its share in each tick, until the ball is quite still", () => {
    expect(flown({ drag: 0.5 }, 2, [50, 50, 8, 0])).toMatchObject({ x: 56, vx: 2 });
    expect(flown({ drag: 0.5 }, 99, [50, 50, 8, 0])).toMatchObject({ x: 58, vx: 0 });
  });

  test("no ball is faster than its top speed, when it is added, falls or is kicked", () => {
    expect(flown({ maxSpeed: 5 }, 0, [50, 50, 30, 40])).toMatchObject({ vx: 3, vy: 4 });
    expect(flown({ maxSpeed: 5 }, 20, [50, 50, 0, 0], { gravity: 1 }).vy).toBeCloseTo(5, 5);
    const world = room(each, { maxSpeed: 5, radius: 1, outlines: [{ circle: 5 }] });
    const bodies = [{ id: 0, outline: 0, x: 58, y: 50, kick: 20 }];
    expect(world.step(1, { bodies, add: [50, 50, 4, 0] }).balls[2]).toBeCloseTo(-5, 5);
  });

  test("friction stops a sliding ball where Coulomb's law says, and holds one on a slope", () => {
    const options = { gravity: 0.5, radius: 2, bounce: 0 };
    // It loses 0.25 in each tick.
    expect(flown({ friction: 0.5 }, 99, [50, 398, 4, 0], options)).toEqual({
      x: 80,
      y: 398,
      vx: 0,
      vy: 0,
    });
    const slid = (friction) => {
      const world = room(each, { ...options, outlines: [path(0, 100, 400, 200)] });
      const bodies = [{ id: 0, outline: 0, x: 0, y: 0, friction }];
      return world.step(40, { bodies, add: [100, 122.9, 0, 0] }).balls[0] - 100;
    };
    expect(slid(0.3)).toBeLessThan(0.1);
    expect(slid(0.2)).toBeGreaterThan(10);
  });

  test("a hit takes the kind's damage, and a kind that reports says where, when and how much", () => {
    const world = drawn(each, ["..5."], { kinds: [{ damage: 3, reports: true }] });
    const step = world.step(14, { add: [5, 4, 4, 0] });
    expect(touchesIn(step.touches)).toEqual([
      { kind: TouchKind.ballCell, one: 0, other: 2, x: 20, y: 4, normalX: -1, normalY: 0 },
      { kind: TouchKind.ballEdge, one: 0, other: 1, x: 0, y: 4, normalX: 1, normalY: 0 },
      { kind: TouchKind.ballCell, one: 0, other: 2, x: 20, y: 4, normalX: -1, normalY: 0 },
    ]);
    expect([step.touchTicks, step.touchDamage, step.broken].map((list) => [...list])).toEqual([
      [4, 9, 14],
      [3, 0, 2],
      [2],
    ]);
  });

  test("a piercing ball hits each thing that can break once, and bounces off the rest", () => {
    const options = {
      radius: 1,
      kinds: [{ onHit: "pierce" }],
      outlines: [box(4, 4), { circle: 4 }],
    };
    const world = drawn(each, [".15....#"], options);
    const bodies = [0, 1].map((id) => ({ id, outline: id, x: 40 + 15 * id, y: 5, strength: 9 }));
    const step = world.step(68, { bodies, add: [3, 5, 1, 0] });
    expect([...step.balls]).toEqual([67, 5, -1, 0]);
    expect([...world.cells()]).toEqual([0, 0, 4, 0, 0, 0, 0, 255]);
    expect([...step.bodyStrengths]).toEqual([8, 8]);
  });

  test("a ball that vanishes does its damage, and is lost where it hit", () => {
    const world = drawn(each, ["..5."], { radius: 1, kinds: [{}, { onHit: "vanish" }] });
    const step = world.step(9, { add: [5, 4, 4, 0, 35, 4, 0, 3], addKinds: [1, 1] });
    expect([[...step.lost], [...step.lostKinds], step.ids.length]).toEqual([[1, 0], [1, 1], 0]);
    expect([...step.lostBalls]).toEqual([35, 9, 0, 3, 19, 4, 4, 0]);
    expect(world.cells()[2]).toBe(4);
  });

  test("a ball that leaves by an open edge is given where it crossed it", () => {
    const step = room(each, { open: ["bottom"] }).step(3, { add: [50, 390, 4, 8] });
    expect([...step.lostBalls]).toEqual([55, 400, 4, 8]);
  });

  test("a ball meets only the cells and bodies on the layers of its mask", () => {
    const world = drawn(each, [".##..."], {
      kinds: [{ mask: 2 }, { layer: 4 }],
      outlines: [box(1, 9)],
    });
    const bodies = [{ id: 0, outline: 0, x: 40, y: 5, mask: 1 }];
    const step = world.step(6, {
      bodies,
      cellLayers: [2, 2],
      add: [5, 5, 4, 0, 33, 5, 4, 0],
      addKinds: [0, 1],
    });
    expect([...step.balls]).toEqual([11, 5, -4, 0, 57, 5, 4, 0]);
    expect([...world.cellLayers()]).toEqual([1, 1, 2, 1, 1, 1]);
  });

  test("paint lets its own team through a cell, and puts the other team out of it", () => {
    const kinds = [
      { mask: 4, paints: 2 },
      { mask: 2, paints: 4 },
    ];
    const world = drawn(each, ["####"], { radius: 1, kinds });
    const cellLayers = [0, 2, 1, 2, 2, 4, 3, 4];
    const step = world.step(1, { cellLayers, add: [18, 5, 2, 0, 28, 5, 0, 0], addKinds: [0, 1] });
    expect([[...step.painted], [...world.cellLayers()]]).toEqual([
      [2, 2],
      [2, 2, 2, 4],
    ]);
    expect([...step.balls]).toEqual([18, 5, -2, 0, 31, 5, 0, 0]);
  });

  test("set changes balls in any order, and keeps their ids and places in the list", () => {
    const world = drawn(each, ["....", "..#."], { radius: 1, kinds: [{}, { radius: 4 }] });
    world.step(0, { add: [1, 1, 0, 0, 2, 2, 0, 0, 3, 3, 0, 0, 9, 9, 0, 0] });
    const set = { ids: [2, 1, 0], balls: [21, 15, 1, 0, 7, 7, 0, 0, 5, 6, 0, 2] };
    const step = world.step(0, { remove: [1], set });
    expect([...step.ids]).toEqual([0, 2, 3]);
    expect(ballsIn(step.balls)).toMatchObject([
      { x: 5, y: 6, vy: 2 },
      { x: expect.closeTo(19, 1), vx: 1 },
      { x: 9 },
    ]);
    const grown = world.step(0, { set: { ids: [2], kinds: [1] } });
    expect([[...grown.kinds], grown.balls[4]]).toEqual([[0, 1, 0], expect.closeTo(16, 1)]);
  });

  test("a snapshot holds the kinds, the layers, gravity and the bodies' strengths", () => {
    const options = { kinds: [{}, { mask: 2 }], outlines: [{ circle: 5 }] };
    const edits = {
      gravity: [1, 0],
      cellLayers: [7, 2],
      bodies: [{ id: 0, outline: 0, x: 9, y: 9, strength: 4, kick: 1, bounce: 0 }],
      set: { ids: [0], kinds: [1] },
    };
    const [world, other] = [room(each, options), room(engine, options)];
    world.step(0, { add: [50, 50, 0, 0] });
    const first = world.snapshot();
    const hashes = new Set([world.hash()]);
    for (const [name, edit] of Object.entries(edits)) {
      world.step(0, { [name]: edit });
      other.restore(world.snapshot());
      expect(other.hash()).toBe(world.hash());
      hashes.add(world.hash());
    }
    expect(hashes.size).toBe(5);
    expect(other.step(5)).toEqual(world.step(5));
    world.restore(first);
    expect(world.hash()).toBe([...hashes][0]);
  });
});
