import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { version } from "../../../package.json";
import { wholeCore } from "../../../worker/core/whole.ts";
import type { Engine } from "../../../worker/entries/engine.ts";
import { loadEngines } from "../engines.ts";
import { Rounds } from "../portable/rounds.ts";
import type { Scene } from "../portable/scene.ts";
import { type Machine, RESULT_VERSION, type Result } from "../result/file.ts";
import { scoreAmong } from "../result/score.ts";
import type { Rival } from "../rivals.ts";
import { CLOCK } from "./clock.ts";
import { Heat } from "./heat.ts";
import { ballCurve, ballsAt60Hz } from "./scaling.ts";

export interface Job {
  scenes: readonly Scene[];
  /** For the scenes. It runs over if their first rounds take longer. */
  seconds: number;
  /** Whether to go on to the curve of balls. The curve of workers is the caller's to add. */
  scaling: boolean;
  machine: Omit<Machine, "simd" | "clockStep">;
  peersFor?(scene: Scene): Promise<Rival[]>;
}

export interface Progress {
  /** What comes next. */
  stage: "checking" | "timing" | "scaling";
  /** From 0 to 1, of the scenes' time. */
  share: number;
  /** All that is known so far. It is never `complete`. */
  result: Result;
}

export async function* measure(job: Job): AsyncGenerator<Progress, Result> {
  const engines = await loadEngines();
  try {
    const step = CLOCK.step();
    const result = await emptyResult(job, engines, step);
    yield* timeScenes(job, engines, result, step);
    if (job.scaling) {
      yield { stage: "scaling", share: 1, result };
      const balls = ballCurve(engines[0], step);
      result.scaling = { balls, ballsAt60Hz: ballsAt60Hz(engines[0], balls), workers: [] };
    }
    return { ...result, complete: true };
  } finally {
    for (const engine of engines) engine.close();
  }
}

async function* timeScenes(
  { scenes, seconds, peersFor }: Job,
  engines: Engine[],
  result: Result,
  step: number,
): AsyncGenerator<Progress> {
  const rounds = new Rounds(CLOCK, seconds);
  const heats: Heat[] = [];
  for (const scene of scenes) {
    yield { stage: "checking", share: rounds.share, result };
    heats.push(new Heat(scene, engines, (await peersFor?.(scene)) ?? []));
  }
  const lanes = heats.flatMap((heat) => heat.lanes);
  if (lanes.length === 0) return;
  rounds.warmUp(lanes, step);
  while (!rounds.isOver) {
    yield { stage: "timing", share: rounds.share, result };
    rounds.take();
    result.scenes = heats.map((heat) => heat.result());
  }
  for (const heat of heats) heat.timeTicks(step);
  for (const lane of lanes) lane.close();
  result.scenes = heats.map((heat) => heat.result());
  Object.assign(result, scoreAmong(result.scenes));
}

async function emptyResult({ machine }: Job, engines: Engine[], step: number): Promise<Result> {
  const wasm: Record<string, string> = {};
  for (const { simd } of engines) {
    wasm[simd ? "simd" : "baseline"] = bytesToHex(sha256(await wholeCore(simd)));
  }
  return {
    version: RESULT_VERSION,
    date: new Date().toISOString(),
    package: version,
    wasm,
    complete: false,
    machine: { ...machine, simd: engines[0].simd, clockStep: step },
    scenes: [],
  };
}
