// Plates worn from whole to ruin, by shots from both sides and by grinding.

import { WEAR_SIZE, WearField, WearKind } from "../../../assembly/core/contract";
import { numbers } from "./lists";
import { Random } from "./random";
import { Run, Scene } from "./scene";

/** The widest plate that the kernel takes. */
export const PLATE_COLUMNS = 64;
export const PLATE_ROWS = 32;
const STEPS = 170;
const PLATES = 20;
/** One of Swarf's brushes: its upper four rows and its lower four. */
const BRUSH_UPPER = 0x3e0c0000;
const BRUSH_LOWER = 0x1c;
const GRINDS_ONE_IN = 10;

/** A call is the life of one plate, with its runs found after every step. */
export class ErosionScene extends Scene {
  constructor() {
    super("erosion", "steps", STEPS, PLATES);
    this.cycle = PLATES;
  }

  start(engine: Api.Engine): Run {
    return new ErosionRun(engine.createPlate({ columns: PLATE_COLUMNS, rows: PLATE_ROWS }));
  }
}

export class ErosionRun extends Run {
  private readonly lives: Int32Array[][] = plateLives();
  /** For each life, the length of all the lists of runs that it gave. */
  private readonly totals: Int32Array = new Int32Array(PLATES);
  private runs: Int32Array = new Int32Array(0);
  private calls: i32 = 0;

  constructor(private readonly plate: Api.PlateKernel) {
    super();
  }

  override advance(): void {
    const life = this.calls++ % PLATES;
    const steps = this.lives[life];
    let total = 0;
    this.plate.fill();
    for (let at = 0; at < steps.length; at++) {
      this.runs = this.plate.wear(steps[at], this.runs);
      total += this.runs.length;
    }
    this.totals[life] = total;
  }

  override outcome(): Float64Array[] {
    return [this.answer(), numbers(this.runs)];
  }

  override answer(): Float64Array {
    return numbers(this.totals);
  }
}

/** For each plate, its steps: a record of `WearField` each. */
function plateLives(): Int32Array[][] {
  const random = new Random(10);
  const lives: Int32Array[][] = [];
  for (let plate = 0; plate < PLATES; plate++) {
    const steps: Int32Array[] = [];
    while (steps.length < STEPS) steps.push(wearStep(random));
    lives.push(steps);
  }
  return lives;
}

function wearStep(random: Random): Int32Array {
  const step = new Int32Array(WEAR_SIZE);
  const column = random.below(PLATE_COLUMNS);
  if (random.below(GRINDS_ONE_IN) === 0) {
    step[WearField.kind] = WearKind.grind;
    step[WearField.column] = column - 7;
    step[WearField.first] = column + 7;
    step[WearField.second] = Math.floor((random.next() * PLATE_ROWS) / 3) as i32;
  } else {
    const down = random.below(2) === 0;
    step[WearField.kind] = down ? WearKind.shotDown : WearKind.shotUp;
    step[WearField.column] = column;
    step[WearField.row] = down ? 0 : PLATE_ROWS;
    step[WearField.first] = BRUSH_UPPER;
    step[WearField.second] = BRUSH_LOWER;
  }
  return step;
}
