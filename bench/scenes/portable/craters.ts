// Ground under a barrage. Every other disc heaps ground up again, so it never wears away.

import { numbers } from "./lists";
import { Random } from "./random";
import { Run, Scene } from "./scene";
import { WorldRun } from "./world-run";

export const GROUND_COLUMNS = 1024;
export const GROUND_ROWS = 512;
const CRATERS_A_TICK = 100;
/** The barrage then repeats. By then nine cells in ten have been under a disc. */
const BARRAGE_TICKS = 64;

/** It fills the whole field, whose cells are of one unit. */
export const GROUND: Api.Carve = {
  x: GROUND_COLUMNS >> 1,
  y: GROUND_ROWS >> 1,
  radius: 600,
  strength: 1,
};

export class CraterScene extends Scene {
  constructor() {
    super("world-craters", "craters", CRATERS_A_TICK, BARRAGE_TICKS);
    this.oneTick = true;
  }

  start(engine: Api.Engine): Run {
    const world = engine.createWorld({
      columns: GROUND_COLUMNS,
      rows: GROUND_ROWS,
      cellWidth: 1,
      cellHeight: 1,
    });
    return new CraterRun(world);
  }
}

class CraterRun extends WorldRun {
  private readonly craters: Api.Carve[][] = barrage();
  private contour: Float32Array;
  private tick: i32 = 0;

  constructor(world: Api.World) {
    super(world, { carve: [GROUND] });
    this.contour = world.contour();
  }

  override advance(): void {
    this.edits.carve = this.craters[this.tick++ % BARRAGE_TICKS];
    this.step(this.edits);
    this.contour = this.world.contour(this.contour);
  }

  override outcome(): Float64Array[] {
    return [numbers(this.contour)];
  }

  override answer(): Float64Array {
    return lengthsOf(this.contour);
  }
}

/** The contour's length on each grid line, which does not depend on the order of its segments. */
export function lengthsOf(contour: Float32Array): Float64Array {
  const lengths = new Float64Array(GROUND_ROWS + 1 + GROUND_COLUMNS + 1);
  for (let at = 0; at < contour.length; at += 4) {
    const x = contour[at] as i32;
    const y = contour[at + 1] as i32;
    const across = (contour[at + 2] as i32) - x;
    const down = (contour[at + 3] as i32) - y;
    lengths[down === 0 ? y : GROUND_ROWS + 1 + x] += Math.abs(across + down);
  }
  return lengths;
}

/** The craters of each tick. They are in quarters of a cell, so f32 and f64 find the same discs. */
export function barrage(): Api.Carve[][] {
  const random = new Random(5);
  const ticks: Api.Carve[][] = [];
  for (let tick = 0; tick < BARRAGE_TICKS; tick++) {
    const craters: Api.Carve[] = [];
    for (let index = 0; index < CRATERS_A_TICK; index++) {
      const x = (random.below(4 * GROUND_COLUMNS) as f64) / 4;
      const y = (random.below(4 * GROUND_ROWS) as f64) / 4;
      craters.push({ x, y, radius: 4.125 + random.below(9), strength: index & 1 });
    }
    ticks.push(craters);
  }
  return ticks;
}
