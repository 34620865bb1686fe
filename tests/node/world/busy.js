// A world with some of everything. The snapshot among the fixtures is of this one: keep its
// options.

import { diceOf, randomBalls, randomCells } from "./dice.js";
import { box, path } from "./support.js";

export const BUSY_OPTIONS = {
  columns: 40,
  rows: 40,
  cellWidth: 10,
  cellHeight: 10,
  radius: 2,
  gravity: 0.02,
  open: ["bottom"],
  outlines: [box(40, 5), path(-30, 0, 0, -20, 30, 0)],
};

export function busyEdits() {
  const dice = diceOf(1);
  return {
    cells: randomCells(dice, { columns: 40, rows: 20 }, 0.3),
    bodies: [
      { id: 1, outline: 0, x: 200, y: 380, steer: 1, vx: 0.25 },
      { id: 2, outline: 1, x: 100, y: 280, spin: 0.03, scale: 2 },
      { id: 3, outline: 0, x: 160, y: 290, sensor: true },
    ],
    add: randomBalls(dice, BUSY_OPTIONS, 300, 4),
  };
}

export function busyWorld(engine) {
  const world = engine.createWorld(BUSY_OPTIONS);
  world.step(0, busyEdits());
  return world;
}
