// The live picture's scene: one burst of balls, which wears a wall away.

import { BALL_SIZE, type Engine, loadEngine, type World } from "../../../worker/entries/engine.ts";
import { FIELD, STORM_BALLS, STRENGTH } from "./storm-field.ts";
import { BOX, recycled, whirl } from "./whirl.ts";

/** In units a tick. */
const SPEED = 2.5;
const WALL_TOP = 8;
/** Each mark is a block of 4 × 4 bricks. */
const BLOCK = 4;
const WALL = [
  "  ######  ",
  " ######## ",
  "### ## ###",
  "##########",
  "## #### ##",
  " ##    ## ",
  "  ######  ",
];

let engine: Engine | undefined;
let world: World | undefined;

/** Moves the balls on, from the start if `afresh`. */
export async function stepStorm(ticks: number, afresh: boolean) {
  engine ??= await loadEngine();
  if (afresh || !world) {
    world?.close();
    world = engine.createWorld(FIELD);
    world.step(0, { cells: wall(), add: burst() });
  }
  const { balls, broken } = world.step(ticks);
  return { balls, cells: world.cells(), broken: broken.length };
}

type Stepped = ReturnType<World["step"]>;

let whirling: World;

/** For the test of the frame rate. */
export async function startWhirl(balls: number): Promise<Stepped> {
  engine ??= await loadEngine();
  whirling?.close();
  whirling = engine.createWorld(BOX);
  return recycled(whirling.step(0, { add: whirl(balls) }));
}

export function stepWhirl(recycle: Stepped): Stepped {
  return recycled(whirling.step(1, { recycle }));
}

function wall(): Int32Array {
  const pairs = Array.from({ length: FIELD.columns * FIELD.rows }, (_, cell) => {
    const [column, row] = [cell % FIELD.columns, Math.floor(cell / FIELD.columns)];
    const mark = WALL[Math.floor((row - WALL_TOP) / BLOCK)]?.[Math.floor(column / BLOCK)];
    return mark === "#" ? [cell, STRENGTH] : [];
  });
  return Int32Array.from(pairs.flat());
}

function burst(): Float32Array {
  const balls = new Float32Array(STORM_BALLS * BALL_SIZE);
  const start = [FIELD.columns * FIELD.cellWidth * 0.43, FIELD.rows * FIELD.cellHeight * 0.8];
  for (let ball = 0; ball < STORM_BALLS; ball++) {
    const angle = (2 * Math.PI * (ball + 0.5)) / STORM_BALLS;
    // Four rings, one inside another.
    const speed = SPEED * (1 - 0.12 * (ball % 4));
    balls.set([...start, Math.cos(angle) * speed, Math.sin(angle) * speed], ball * BALL_SIZE);
  }
  return balls;
}
