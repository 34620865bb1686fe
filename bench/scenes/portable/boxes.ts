// Balls in a box: at rest on its floor, flying in curves, and shut in by an outline.

import { bodyAt } from "./bodies";
import { CELL_SIZE, COLUMNS, fieldOptions, GRAVITY, RADIUS, ROWS } from "./bricks";
import { FieldScene, HEIGHT, scatteredBalls, WIDTH } from "./field";
import { floats } from "./lists";
import { polygon } from "./polygon";
import { Run } from "./scene";
import { WorldRun } from "./world-run";

export const REST_BOUNCE: f64 = 0.5;
/** In radians a tick, which makes circles a little over half as wide as the field is high. */
export const TURN: f64 = 0.02;

/** What balls can rest on: the world's edge, a row of cells, or a body. */
export enum Ground {
  edge,
  cells,
  line,
}

export class RestScene extends FieldScene {
  constructor(
    name: string,
    private readonly ground: Ground,
  ) {
    super(name, 120);
  }

  start(engine: Api.Engine): Run {
    const options = fieldOptions(GRAVITY, []);
    const first: Api.Edits = { add: droppedBalls() };
    options.bounce = REST_BOUNCE;
    if (this.ground !== Ground.edge) options.rows++;
    if (this.ground === Ground.cells) first.cells = lastRow();
    if (this.ground === Ground.line) {
      options.outlines = [floats([0, 0, WIDTH, 0])];
      first.bodies = [bodyAt(0, 0, HEIGHT)];
    }
    return new WorldRun(engine.createWorld(options), first);
  }
}

/** Each is let go a little above the floor, and has stopped bouncing two seconds later. */
export function droppedBalls(): Float32Array {
  const balls = scatteredBalls();
  for (let at = 0; at < balls.length; at += 4) {
    balls[at + 1] = (HEIGHT - RADIUS - (balls[at + 1] as f64) / 32) as f32;
    balls.fill(0, at + 2, at + 4);
  }
  return balls;
}

/** Pairs of a cell below the field and a strength that never breaks. */
function lastRow(): Int32Array {
  const pairs = new Int32Array(2 * COLUMNS).fill(255);
  for (let column = 0; column < COLUMNS; column++) pairs[2 * column] = ROWS * COLUMNS + column;
  return pairs;
}

export class CurveScene extends FieldScene {
  constructor() {
    super("curves");
  }

  start(engine: Api.Engine): Run {
    const options = fieldOptions(0, []);
    options.kinds = [{ turn: TURN }];
    return new WorldRun(engine.createWorld(options), { add: scatteredBalls() });
  }
}

/** The world round an outline is this many cells larger on each side. */
const MARGIN_CELLS = 24;
export const MARGIN: f64 = CELL_SIZE * MARGIN_CELLS;

/** The field's four sides as a body, in the middle of a larger world. */
export class OutlineScene extends FieldScene {
  /** @param ringLines The lines of a second body, which lies round it where no ball can reach. */
  constructor(
    name: string,
    private readonly ringLines: i32 = 0,
  ) {
    super(name);
  }

  start(engine: Api.Engine): Run {
    const x = WIDTH / 2;
    const y = HEIGHT / 2;
    const box = floats([-x, -y, x, -y, x, -y, x, y, x, y, -x, y, -x, y, -x, -y]);
    const outlines: Api.BodyOutline[] = [box];
    const bodies: Api.Body[] = [bodyAt(0, MARGIN + x, MARGIN + y)];
    if (this.ringLines > 0) {
      outlines.push(polygon(this.ringLines, x + MARGIN - 2, y + MARGIN - 2, 1));
      bodies.push({ id: 1, outline: 1, x: MARGIN + x, y: MARGIN + y });
    }
    const options = fieldOptions(0, outlines);
    options.columns += 2 * MARGIN_CELLS;
    options.rows += 2 * MARGIN_CELLS;
    const add = scatteredBalls();
    for (let at = 0; at < add.length; at++) if (at % 4 < 2) add[at] += MARGIN as f32;
    return new WorldRun(engine.createWorld(options), { bodies, add });
  }
}
