// One trial of `bench ab`. It runs in a fresh thread, because each instance of one build is compiled
// and laid out a little differently, and so has a speed of its own.

import { throwPlain } from "../../common/base/errors.ts";
import type { Engine } from "../../worker/entries/engine.ts";
import { hashOf } from "../scenes/portable/digest.ts";
import type { Lane } from "../scenes/portable/lane.ts";
import { SCENES } from "../scenes/portable/list.ts";
import type { Scene } from "../scenes/portable/scene.ts";
import { Samples } from "../scenes/portable/statistics.ts";
import { laneOf } from "../scenes/timing/clock.ts";

/** Two samples this close together meet the same machine. */
const SAMPLE_MS = 4;
const WARM_UP_MS = 250;
const TIMED_MS = 450;

/** How fast the second build is, as a multiple of the first, or why that cannot be said. */
export type Pairing = { ratio: number } | { refusal: string };

/** `entries` are the addresses of two copies of `dist/engine.js`. */
export function timePair(name: string, entries: string[]): Promise<Pairing> {
  return pair(SCENES.find((scene) => scene.name === name) as Scene, entries).catch(throwPlain);
}

async function pair(scene: Scene, entries: string[]): Promise<Pairing> {
  const lanes: Lane[] = [];
  for (const entry of entries) {
    const engine: Engine = await (await import(/* @vite-ignore */ entry)).loadEngine();
    try {
      lanes.push(laneOf(scene, () => scene.start(engine)));
    } catch {
      return { refusal: "one build cannot play it" };
    }
  }
  const [first, second] = lanes;
  if (hashOf(first.run.outcome()) !== hashOf(second.run.outcome())) {
    return { refusal: "the builds compute different results" };
  }
  takeTurns(lanes, WARM_UP_MS);
  takeTurns(lanes, TIMED_MS);
  return { ratio: new Samples(second.rates.map((rate, at) => rate / first.rates[at])).median };
}

/** Each goes first in every other pair. Earlier rates are dropped. */
function takeTurns(lanes: Lane[], ms: number): void {
  const order = [...lanes];
  for (const lane of lanes) lane.rates.length = 0;
  for (const until = performance.now() + ms; performance.now() < until; order.reverse()) {
    for (const lane of order) lane.sample(SAMPLE_MS);
  }
}
