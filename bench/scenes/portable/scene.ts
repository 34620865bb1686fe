/// <reference path="./types.d.ts" />

/** How a scene is played. It is set up once, and then takes the same kind of call over and over. */
export class Plan {
  /** The calls after which its work repeats. A timed sample is a whole number of these. */
  cycle: i32 = 1;
  /** Whether a call is one tick, so that its time is a latency. */
  oneTick: boolean = false;
  /** Whether it counts towards the score. A change to which scenes do needs a new `SCORE_VERSION`. */
  scored: boolean = true;
  /** After this many calls it is no longer the scene that it was, and is set up again. */
  life: f64 = Infinity;

  /**
   * @param unit What is counted, in the plural.
   * @param units How many of them a call does.
   * @param checked The calls that it takes before its hash is read and its timing starts.
   */
  constructor(
    readonly name: string,
    readonly unit: string,
    readonly units: f64,
    readonly checked: i32,
  ) {}
}

export abstract class Scene extends Plan {
  abstract start(engine: Api.Engine): Run;
}

/** A scene that has been set up, on the core or on a rival. */
export class Run {
  /** Makes one of the plan's calls. */
  advance(): void {}

  /** Lists of numbers that depend on all of the work so far. */
  outcome(): Float64Array[] {
    return [];
  }

  /** What every rival must agree on after the checked calls, where paths cannot diverge. */
  answer(): Float64Array {
    return new Float64Array(0);
  }

  close(): void {}
}

/** Makes the calls that come before a hash is read. */
export function settled(run: Run, plan: Plan): Run {
  for (let call = 0; call < plan.checked; call++) run.advance();
  return run;
}
