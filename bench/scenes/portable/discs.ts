// Balls among round bodies: pegs that stand still, and discs that drift.

import { bodyAt, Circle, LEG } from "./bodies";
import { fieldOptions } from "./bricks";
import { FieldScene, HEIGHT, scatteredBalls, WIDTH } from "./field";
import { Random } from "./random";
import { Run } from "./scene";
import { DriftRun, WorldRun } from "./world-run";

export const PEG_RADIUS: f64 = 4;
export const DRIFTER_RADIUS: f64 = 10;

export class PegScene extends FieldScene {
  constructor(
    name: string,
    readonly count: i32,
    readonly gravity: f64 = 0,
  ) {
    super(name);
  }

  start(engine: Api.Engine): Run {
    const world = engine.createWorld(fieldOptions(this.gravity, [new Circle(PEG_RADIUS)]));
    const bodies = pegs(this.count);
    return new WorldRun(world, { bodies, add: scatteredBalls(bodies, PEG_RADIUS) });
  }
}

export class DrifterScene extends FieldScene {
  constructor() {
    super("moving-bodies");
    // Moving bodies speed the balls up, little by little.
    this.life = 1200;
  }

  start(engine: Api.Engine): Run {
    const world = engine.createWorld(fieldOptions(0, [new Circle(DRIFTER_RADIUS)]));
    const bodies = drifters();
    return new DriftRun(world, bodies, scatteredBalls(bodies, DRIFTER_RADIUS));
  }
}

/** Staggered rows that fill the field, with each peg a little out of line. */
export function pegs(count: i32): Api.MovingBody[] {
  const random = new Random(12);
  const across = Math.ceil(Math.sqrt((WIDTH * count) / HEIGHT));
  const pitchX = WIDTH / (across + 1);
  const pitchY = HEIGHT / (Math.ceil((count as f64) / across) + 1);
  const bodies: Api.MovingBody[] = [];
  for (let id = 0; id < count; id++) {
    const row = Math.floor((id as f64) / across);
    const column = (id as f64) - row * across + ((row as i32) & 1 ? 1.25 : 0.75);
    const x = column * pitchX + random.between(-2, 2);
    bodies.push(bodyAt(id, x, (row + 1) * pitchY + random.between(-2, 2)));
  }
  return bodies;
}

/** Each goes one unit a tick, and one turns back on each tick. */
export function drifters(): Api.MovingBody[] {
  const random = new Random(13);
  const margin = 2 * DRIFTER_RADIUS + LEG;
  const bodies: Api.MovingBody[] = [];
  for (let id = 0; id < LEG; id++) {
    const x = random.between(margin, WIDTH - margin);
    const body = bodyAt(id, x, random.between(margin, HEIGHT - margin));
    random.turn();
    body.vx = random.x;
    body.vy = random.y;
    bodies.push(body);
  }
  return bodies;
}
