// Pins shot at a formation like Swarf's: 55 toothed outlines, each turned to its own angle.

import { numbers } from "./lists";
import { polygon } from "./polygon";
import { Random } from "./random";
import { Run, Scene } from "./scene";

const SWEEPS = 20_000;
const FORMATION_COLUMNS = 11;
const FORMATION_ROWS = 5;
const TARGETS = FORMATION_COLUMNS * FORMATION_ROWS;
/** The numbers in a record of `BodyField`: an outline, x, y, cos and sin. */
export const TARGET_SIZE = 5;
/** Half of a pin's length and its travel in a tick. */
const HALF_SWEEP: f64 = 10.5;

export class HitScene extends Scene {
  constructor() {
    super("hits-random", "sweeps", SWEEPS, 1);
  }

  start(engine: Api.Engine): Run {
    const kernel = engine.createHits({ outlines: targetOutlines() });
    kernel.setBodies(targets());
    return new HitRun(kernel);
  }
}

export class HitRun extends Run {
  private readonly sweeps: Float32Array = pins();
  private hits: Float32Array = new Float32Array(0);

  constructor(private readonly kernel: Api.HitKernel) {
    super();
  }

  override advance(): void {
    this.hits = this.kernel.sweep(this.sweeps);
  }

  override outcome(): Float64Array[] {
    return [this.answer()];
  }

  override answer(): Float64Array {
    return numbers(this.hits);
  }
}

/** One for each row. */
export function targetOutlines(): Float32Array[] {
  const outlines: Float32Array[] = [];
  for (let row = 0; row < FORMATION_ROWS; row++) outlines.push(polygon(12 + 2 * row, 14, 12, 0.6));
  return outlines;
}

/** Records of `BodyField`. */
export function targets(): Float32Array {
  const random = new Random(8);
  const bodies = new Float32Array(TARGETS * TARGET_SIZE);
  let at = 0;
  for (let row = 0; row < FORMATION_ROWS; row++) {
    for (let column = 0; column < FORMATION_COLUMNS; column++) {
      random.turn();
      bodies[at++] = row as f32;
      bodies[at++] = (column * 34 + 70) as f32;
      bodies[at++] = (row * 32 + 108) as f32;
      bodies[at++] = random.x as f32;
      bodies[at++] = random.y as f32;
    }
  }
  return bodies;
}

/** Records of `SweepField`, all over the field. */
function pins(): Float32Array {
  const random = new Random(9);
  const sweeps = new Float32Array(SWEEPS * 4);
  for (let at = 0; at < sweeps.length; ) {
    // The scene's hash depends on this draw, and with it every comparison with an older result.
    random.next();
    const x = random.between(0, 480);
    const y = random.between(0, 600);
    random.turn();
    sweeps[at++] = (x - random.x * HALF_SWEEP) as f32;
    sweeps[at++] = (y - random.y * HALF_SWEEP) as f32;
    sweeps[at++] = (x + random.x * HALF_SWEEP) as f32;
    sweeps[at++] = (y + random.y * HALF_SWEEP) as f32;
  }
  return sweeps;
}
