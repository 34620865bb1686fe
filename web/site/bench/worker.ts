import { expose } from "comlink";
import { SCENES } from "../../../bench/scenes/portable/list.ts";
import { type Job, measure } from "../../../bench/scenes/timing/measure.ts";
import { player } from "../../../bench/scenes/timing/workers.ts";
import { throwPlain } from "../../../common/base/errors.ts";
import { startWhirl, stepStorm, stepWhirl } from "./storm.ts";

let steps: ReturnType<typeof measure>;

const bench = {
  ...player,
  begin(machine: Job["machine"], seconds: number): void {
    steps = measure({ scenes: SCENES, seconds, scaling: true, machine });
  },
  next: () => steps.next().catch(throwPlain),
  stepStorm: (ticks: number, afresh: boolean) => stepStorm(ticks, afresh).catch(throwPlain),
  startWhirl: (balls: number) => startWhirl(balls).catch(throwPlain),
  stepWhirl,
};

export type Bench = typeof bench;

expose(bench);
