// Each scene's work in plain JavaScript. It must use no `#` members: the package's build turns those
// into slow look-ups.

import { PlainBalls } from "./plain/balls.ts";
import { ByteGrid } from "./plain/byte-grid.ts";
import { PlainGround } from "./plain/ground.ts";
import { handLoop } from "./plain/hand-loop.ts";
import { PlainHits, targetList } from "./plain/hits.ts";
import { OPEN_RUNS } from "./plain/open-runs.ts";
import { BallRun, gridBalls, gridCells } from "./portable/balls.ts";
import { BrickRun, BrickScene } from "./portable/bricks.ts";
import { barrage, GROUND, GROUND_COLUMNS, GROUND_ROWS, lengthsOf } from "./portable/craters.ts";
import { ErosionRun, PLATE_COLUMNS, PLATE_ROWS } from "./portable/erosion.ts";
import { HitRun } from "./portable/hits.ts";
import { type Plan, Run, type Scene } from "./portable/scene.ts";

/** Plain JavaScript or another library, on one scene. A slow one may have a shorter plan. */
export interface Rival {
  name: string;
  plan: Plan;
  start(): Run;
}

class PlainCraterRun extends Run {
  private readonly ground = new PlainGround(GROUND_COLUMNS, GROUND_ROWS);
  private readonly craters = barrage();
  private contour: Float32Array;
  private tick = 0;

  constructor() {
    super();
    this.ground.carve(GROUND);
    this.contour = this.ground.contour();
  }

  override advance(): void {
    for (const crater of this.craters[this.tick++ % this.craters.length]) this.ground.carve(crater);
    this.contour = this.ground.contour();
  }

  override answer(): Float64Array {
    return lengthsOf(this.contour);
  }
}

const RUNS: Record<string, () => Run> = {
  ...OPEN_RUNS,
  "world-craters": () => new PlainCraterRun(),
  "balls-3": () => new BallRun(new PlainBalls(gridCells(), gridBalls())),
  "hits-random": () => new HitRun(new PlainHits(targetList())),
  erosion: () => new ErosionRun(new ByteGrid(PLATE_COLUMNS, PLATE_ROWS)),
};

export function inJavaScript(scene: Scene): Rival | undefined {
  const name = "plain JavaScript";
  // The hand loop has no gravity.
  if (scene instanceof BrickScene && scene.gravity === 0) {
    return { name, plan: scene, start: () => new BrickRun(handLoop(scene), scene) };
  }
  // None is ever set up afresh, because a loop's second closure is slower than its first.
  const plan = { ...scene, life: Number.POSITIVE_INFINITY };
  return RUNS[scene.name] && { name, plan, start: RUNS[scene.name] };
}

/** Rivals work in f64, so a number may be off by this much, and a few graze a corner otherwise. */
const TOLERANCE = 0.05;
const LEAST_SHARE = 0.98;

/** Whether a rival has solved the same problem as the core. */
export function agree(core: Run, rival: Run): boolean {
  const [ours, theirs] = [core.answer(), rival.answer()];
  const near = ours.filter((it, at) => it === theirs[at] || Math.abs(it - theirs[at]) <= TOLERANCE);
  return ours.length === theirs.length && near.length >= ours.length * LEAST_SHARE;
}
