import {
  ballsOfKind,
  loadEngine,
  readBalls,
  readCasts,
  readLost,
  readPoses,
  readTouches,
  TouchKind,
} from "phosphor-arcade/world";
import { expect, test } from "vitest";

const engine = await loadEngine();
const near = (record) =>
  Object.fromEntries(
    Object.entries(record).map(([name, value]) => [
      name,
      typeof value === "number" ? expect.closeTo(value) : value,
    ]),
  );

/** Four lanes. Kind 1 hits a cell, the right edge and a body. Kind 0 leaves on the left. */
function played() {
  const world = engine.createWorld({
    ...{ columns: 10, rows: 4, cellWidth: 10, cellHeight: 10, open: ["left"] },
    outlines: [{ circle: 3 }],
    kinds: [{}, { reports: true, damage: 2 }],
  });
  const step = world.step(3, {
    cells: [5, 9],
    bodies: [{ id: 7, outline: 0, x: 53, y: 25, angle: 0.5, strength: 5 }],
    add: [45, 5, 10, 0, 85, 15, 10, 0, 25, 25, 10, 0, 5, 35, -10, 0],
    addKinds: [1, 1, 1, 0],
  });
  return { world, step, ids: [...step.added] };
}

test("balls, lost balls and poses are read by name, and can be picked by kind", () => {
  const { step, ids } = played();
  expect(readBalls(step)[0]).toEqual(near({ id: ids[0], kind: 1, x: 25, y: 5, vx: -10, vy: 0 }));
  expect(readLost(step)).toMatchObject([{ id: ids[3], kind: 0, y: 35, vx: -10 }]);
  expect([readBalls(step, 0), readBalls(step, 1).length, readLost(step, 1)]).toEqual([[], 3, []]);
  expect([ballsOfKind(step, 0).length, ballsOfKind(step, 1)]).toEqual([0, step.balls]);
  expect(readPoses(step)).toEqual([
    near({ id: 7, outline: 0, x: 53, y: 25, angle: 0.5, scale: 1, strength: 3 }),
  ]);
});

test("each kind of touch names the two things that met", () => {
  const { world, step, ids } = played();
  const back = { normalX: -1, normalY: 0 };
  expect(readTouches(step)).toEqual(
    [
      { kind: TouchKind.ballCell, ball: ids[0], cell: 5, tick: 1, damage: 2, x: 50, y: 5, ...back },
      {
        kind: TouchKind.ballEdge,
        ball: ids[1],
        edge: "right",
        tick: 2,
        damage: 0,
        x: 100,
        y: 15,
        ...back,
      },
      { kind: TouchKind.ball, ball: ids[2], body: 7, tick: 3, damage: 2, x: 50, y: 25, ...back },
    ].map(near),
  );
  const bodies = [50, 52].map((x, id) => ({ id, outline: 0, x, y: 5 - 4 * id }));
  const crowded = world.step(1, { bodies });
  expect(readTouches(crowded, TouchKind.body)).toMatchObject([{ body: 0, other: 1 }]);
  expect(readTouches(crowded, TouchKind.cell)[0]).toMatchObject({ body: 0, cell: 5 });
});

test("a cast gives the place where each ray stops, and nothing for a miss", () => {
  const { world } = played();
  const rays = [0, 5, 100, 5, 0, 15, 100, 15, 100, 25, 0, 25];
  expect(readCasts(rays, world.cast(rays, { radius: 1 }))).toEqual([
    near({ body: -1, cell: 5, along: 0.49, x: 49, y: 5, normalX: -1, normalY: 0 }),
    undefined,
    near({ body: 7, cell: -1, along: 0.43, x: 57, y: 25, normalX: 1, normalY: 0 }),
  ]);
});
