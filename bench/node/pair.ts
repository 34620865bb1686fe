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
const SAMPLE_MS = 1.5;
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
  const cycleMs = Math.min(...takeTurns(runs, scene.cycle, warmUpMs).flat());
  const times = takeTurns(runs, scene.cycle * Math.ceil(SAMPLE_MS / cycleMs), TIMED_MS);
  return { ratio: new Samples(times.map(([first, second]) => first / second)).median };
}

/** Returns the two times of each turn. Both builds make the same calls, so they do the same work. */
function takeTurns(runs: Run[], calls: number, ms: number): number[][] {
  const times: number[][] = [];
  const time = (run: Run): number => CPU_CLOCK.time(run, calls, 0, 1)[0];
  for (const until = CPU_CLOCK.now() + ms; CPU_CLOCK.now() < until; ) {
    // Each goes first in one of every two turns.
    times.push(runs.map(time), [runs[1], runs[0]].map(time).reverse());
  }
  return times;
}
