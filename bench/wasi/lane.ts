// As `bench/scenes/timing/lane.ts`, on a clock that counts nanoseconds.

import { BALL_PLANS, BallPlan } from "../scenes/portable/balls";
import { BRICK_PLANS, BrickPlan, firstBalls } from "../scenes/portable/bricks";
import { CRATER_PLAN } from "../scenes/portable/craters";
import { Digest } from "../scenes/portable/digest";
import { EROSION_PLANS, ErosionPlan } from "../scenes/portable/erosion";
import { GAME_PLANS, GamePlan } from "../scenes/portable/games";
import { HIT_PLANS, HitPlan } from "../scenes/portable/hits";
import { MEDLEY_PLAN } from "../scenes/portable/medley";
import { Plan } from "../scenes/portable/plan";
import { ROCK_PLAN } from "../scenes/portable/rocks";
import { Samples } from "../scenes/portable/statistics";
import { GameRun } from "./game-run";
import { BallRun, ErosionRun, HitRun } from "./kernel-runs";
import { MedleyRun } from "./medley-run";
import { Run } from "./run";
import { now } from "./system";
import { BrickRun, CraterRun, FloorRun, RockRun } from "./world-runs";

const READS_A_SAMPLE = 32;
const LATENCY_CALLS = 600;

/** In the order of `bench/scenes/list.ts`. */
export function allPlans(): Plan[] {
  const plans: Plan[] = [];
  append(plans, BRICK_PLANS);
  plans.push(ROCK_PLAN);
  plans.push(CRATER_PLAN);
  plans.push(MEDLEY_PLAN);
  append(plans, BALL_PLANS);
  append(plans, HIT_PLANS);
  append(plans, EROSION_PLANS);
  append(plans, GAME_PLANS);
  return plans;
}

function append<Kind extends Plan>(plans: Plan[], more: Kind[]): void {
  for (let at = 0; at < more.length; at++) plans.push(more[at]);
}

function start(plan: Plan, isFloor: bool): Run {
  if (isFloor) return new FloorRun(firstBalls(plan as BrickPlan));
  if (plan instanceof BrickPlan) return new BrickRun(plan as BrickPlan);
  if (plan instanceof BallPlan) return new BallRun(plan as BallPlan);
  if (plan instanceof HitPlan) return new HitRun(plan as HitPlan);
  if (plan instanceof ErosionPlan) return new ErosionRun(plan as ErosionPlan);
  if (plan instanceof GamePlan) return new GameRun(GAME_PLANS.indexOf(plan as GamePlan));
  if (plan === ROCK_PLAN) return new RockRun();
  if (plan === MEDLEY_PLAN) return new MedleyRun();
  return new CraterRun();
}

function settled(plan: Plan, isFloor: bool): Run {
  const run = start(plan, isFloor);
  for (let call = 0; call < plan.checked; call++) run.advance();
  return run;
}

export class Lane {
  readonly hash: string;
  readonly rates: f64[] = [];
  private run: Run;
  private calls: f64 = 0;
  private batch: i32;

  constructor(
    readonly plan: Plan,
    readonly isFloor: bool = false,
  ) {
    const digest = new Digest();
    const run = settled(plan, isFloor);
    run.addOutcome(digest);
    this.run = run;
    this.batch = plan.cycle;
    this.hash = digest.text();
  }

  sample(ms: f64): void {
    const run = this.freshRun();
    const started = now();
    let batches = 0;
    let spent: f64 = 0;
    for (; spent < ms; batches++) {
      for (let call = 0; call < this.batch; call++) run.advance();
      spent = now() - started;
    }
    const calls = f64(batches) * this.batch;
    this.calls += calls;
    this.batch *= (batches + READS_A_SAMPLE - 1) / READS_A_SAMPLE;
    this.rates.push(Math.ceil((1000 * this.plan.units * calls) / spent));
  }

  /** The times of single calls, in ms. */
  latency(): Samples {
    const run = this.freshRun();
    const times: f64[] = [];
    for (let call = 0; call < LATENCY_CALLS; call++) {
      const before = now();
      run.advance();
      times.push(now() - before);
    }
    return new Samples(times);
  }

  private freshRun(): Run {
    if (this.calls > this.plan.life && !this.isFloor) {
      this.run.close();
      this.run = settled(this.plan, false);
      this.calls = 0;
    }
    return this.run;
  }
}
