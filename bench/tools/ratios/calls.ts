// Single calls on the world that a game makes besides its ticks.

import type { Engine } from "../../../worker/entries/engine.ts";
import {
  BrickScene,
  brickOptions,
  fieldOptions,
  firstBalls,
  firstBricks,
} from "../../scenes/portable/bricks.ts";
import { scatteredBalls } from "../../scenes/portable/field.ts";
import { preparedTimer, type Timer } from "./timers.ts";

const ROLLED_BACK_TICKS = 8;

/** Adds 10,000 balls to an empty world. */
export function addTimer(engine: Engine): Timer {
  const world = engine.createWorld(fieldOptions(0, []));
  const add = scatteredBalls();
  let last = world.step(0, { add });
  return preparedTimer("add", {
    prepare() {
      last = world.step(0, { remove: last.ids.slice(), recycle: last });
    },
    advance() {
      last = world.step(0, { add, recycle: last });
    },
    close: () => world.close(),
  });
}

/** Gives each of 10,000 balls a new place and velocity, after each tick. */
export function setTimer(engine: Engine): Timer {
  const world = engine.createWorld(fieldOptions(0, []));
  const balls = scatteredBalls();
  let last = world.step(0, { add: balls });
  const set = { ids: last.ids.slice(), balls };
  return preparedTimer("set", {
    prepare() {
      last = world.step(1, { recycle: last });
    },
    advance() {
      last = world.step(0, { set, recycle: last });
    },
    close: () => world.close(),
  });
}

/** What a network game does when a late input comes: it restores, plays on, and takes a snapshot. */
export function rollbackTimer(name: string, engine: Engine): Timer {
  const scene = new BrickScene("rollback", 10_000);
  const world = engine.createWorld(brickOptions(scene));
  let last = world.step(30, { cells: firstBricks(scene), add: firstBalls(scene) });
  const snapshot = world.snapshot();
  return preparedTimer(name, {
    prepare() {},
    advance() {
      world.restore(snapshot);
      for (let tick = 0; tick < ROLLED_BACK_TICKS; tick++) last = world.step(1, { recycle: last });
      world.snapshot();
    },
    close: () => world.close(),
  });
}
