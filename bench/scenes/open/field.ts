// What the scenes in this folder share: 10,000 balls in the brick scenes' field, with no bricks.

import type { Edits, Engine, WorldOptions } from "../../../worker/entries/engine.ts";
import type { Field } from "../plain/open-loops.ts";
import { CELL_SIZE, COLUMNS, RADIUS, ROWS } from "../portable/bricks.ts";
import { Plan } from "../portable/plan.ts";
import { Random } from "../portable/random.ts";
import type { CoreRun, Run } from "../scene.ts";

export const BALLS = 10_000;
/** In units a tick, and units a tick². */
const BALL_SPEED = 4;
export const GRAVITY = 0.125;

export const FIELD: Field = {
  width: COLUMNS * CELL_SIZE,
  height: ROWS * CELL_SIZE,
  radius: RADIUS,
};

export const GRID: WorldOptions = {
  columns: COLUMNS,
  rows: ROWS,
  cellWidth: CELL_SIZE,
  cellHeight: CELL_SIZE,
  radius: RADIUS,
};

/** A hand loop's run also shows its balls, so that a test can compare it with the world's. */
export interface LoopRun extends Run {
  balls: Float32Array;
}

export function tickPlan(name: string, settlingTicks = 60, balls = BALLS): Plan {
  const plan = new Plan(name, "ball-ticks", balls, settlingTicks);
  plan.oneTick = true;
  return plan;
}

/** Records of `BallField`, flying every way from the places that `isClear` accepts. */
export function scatteredBalls(isClear = (_x: number, _y: number) => true): Float32Array {
  const random = new Random(11);
  const balls = new Float32Array(BALLS * 4);
  for (let at = 0; at < balls.length; ) {
    const x = random.between(RADIUS + 1, FIELD.width - RADIUS - 1);
    const y = random.between(RADIUS + 1, FIELD.height - RADIUS - 1);
    if (!isClear(x, y)) continue;
    random.turn();
    balls.set([x, y, random.x * BALL_SPEED, random.y * BALL_SPEED], at);
    at += 4;
  }
  return balls;
}

/** Plays a world as a game does, by default one tick a call. `editsAt` gives a call's edits. */
export function playWorld(
  engine: Engine,
  options: WorldOptions,
  first: Edits,
  { editsAt, ticks = 1 }: { editsAt?: (call: number) => Edits; ticks?: number } = {},
): CoreRun {
  const world = engine.createWorld(options);
  let last = world.step(0, first);
  let calls = 0;
  return {
    advance() {
      const edits = editsAt?.(calls++) ?? {};
      edits.recycle = last;
      last = world.step(ticks, edits);
    },
    outcome: () => [last.balls],
    close: () => world.close(),
  };
}
