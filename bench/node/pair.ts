// One trial of `bench ab`. It runs in a fresh thread, because each instance of one build is compiled
// and laid out a little differently, and so has a speed of its own.

import { messageOf, throwPlain } from "../../common/base/errors.ts";
import type { Engine } from "../../worker/entries/engine.ts";
import { hashOf } from "../scenes/portable/digest.ts";
import { SCENES } from "../scenes/portable/list.ts";
import { type Run, type Scene, settled } from "../scenes/portable/scene.ts";
import { Samples } from "../scenes/portable/statistics.ts";
import { CPU_CLOCK } from "./cpu-clock.ts";

/** Two samples this close together meet the same machine. */
const SAMPLE_MS = 1;
const TIMED_MS = 150;

/** While an engine lives, V8 hands its optimised wasm to every thread that loads the same build. */
const engines: Engine[] = [];

/** How fast the second build is, as a multiple of the first, or why that cannot be said. */
export type Pairing = { ratio: number } | { entry: string; cannotPlay: string } | { differs: true };

/** `entries` are the addresses of two copies of `dist/engine.js`. */
export function timePair(name: string, entries: string[], warmUpMs: number): Promise<Pairing> {
  const scene = SCENES.find((each) => each.name === name) as Scene;
  return pair(scene, entries, warmUpMs).catch(throwPlain);
}

async function pair(scene: Scene, entries: string[], warmUpMs: number): Promise<Pairing> {
  const runs: Run[] = [];
  for (const entry of entries) {
    const engine: Engine = await (await import(/* @vite-ignore */ entry)).loadEngine();
    engines.push(engine);
    try {
      runs.push(settled(scene.start(engine), scene));
    } catch (error) {
      return { entry, cannotPlay: messageOf(error) };
    }
  }
  if (hashOf(runs[0].outcome()) !== hashOf(runs[1].outcome())) return { differs: true };
  const times = takeTurns(runs, warmUp(runs, warmUpMs), scene.cycle, TIMED_MS);
  return { ratio: new Samples(times.map(([first, second]) => first / second)).median };
}

/** Returns how many calls make a sample. Both builds make the same calls here too. */
function warmUp(runs: Run[], ms: number): number {
  let calls = 1;
  for (const until = CPU_CLOCK.now() + ms; CPU_CLOCK.now() < until; ) {
    const times = runs.map((run) => CPU_CLOCK.time(run, calls, 0, 1)[0]);
    calls = Math.ceil(calls * Math.min(2, SAMPLE_MS / Math.min(...times)));
  }
  return calls;
}

/**
 * Both builds make the same calls, and so do the same work, in turns of `calls`. Returns their two
 * times for each stretch of a `cycle` or more, so that a rare and costly call counts in every one.
 */
function takeTurns(runs: Run[], calls: number, cycle: number, ms: number): number[][] {
  const stretches: number[][] = [];
  for (const until = CPU_CLOCK.now() + ms; CPU_CLOCK.now() < until; ) {
    const times = [0, 0];
    for (let made = 0; made < cycle; made += 2 * calls) {
      for (const side of [0, 1, 1, 0]) times[side] += CPU_CLOCK.time(runs[side], calls, 0, 1)[0];
    }
    stretches.push(times);
  }
  return stretches;
}
