// Writes what `bench/scenes/result/file.ts` reads.

import {
  PACKAGE_VERSION,
  PINNED_HASHES,
  PINNED_NAMES,
  RESULT_VERSION,
  SCORE_VERSION,
} from "../../build/wasi/facts";
import { Plan } from "../scenes/portable/plan";
import { Samples, scoreOf } from "../scenes/portable/statistics";
import { allPlans, Lane } from "./lane";
import { MACHINE_FIELDS } from "./options";
import { now, today } from "./system";

export function pinOf(lane: Lane): string {
  return PINNED_HASHES[PINNED_NAMES.indexOf(lane.plan.name)];
}

/** The lines of a JSON object. */
class Fields {
  private readonly lines: string[] = [];

  raw(name: string, json: string): Fields {
    this.lines.push(`"${name}": ${json}`);
    return this;
  }

  text(name: string, text: string): Fields {
    return this.raw(name, `"${text.replaceAll("\\", "\\\\").replaceAll('"', '\\"')}"`);
  }

  number(name: string, value: f64): Fields {
    return this.raw(name, value.toString());
  }

  /** In ms, to the nanosecond. */
  time(name: string, ms: f64): Fields {
    return ms < 1e-6 ? this : this.number(name, Math.round(ms * 1e6) / 1e6);
  }

  json(separator: string = ", "): string {
    return `{ ${this.lines.join(separator)} }`;
  }
}

export function resultOf(lanes: Lane[], floor: Lane | null, machine: string[]): string {
  const about = new Fields();
  for (let at = 0; at < machine.length; at++) about.text(MACHINE_FIELDS[at], machine[at]);
  about.raw("simd", ASC_FEATURE_SIMD ? "true" : "false").time("clockStep", clockStep());
  const result = new Fields()
    .raw("version", RESULT_VERSION.toString())
    .text("date", today())
    .text("package", PACKAGE_VERSION)
    .raw("complete", "true")
    .raw("machine", about.json());
  const scored = lanes.filter((lane: Lane): bool => lane.plan.scored);
  if (scored.length === allPlans().filter((plan: Plan): bool => plan.scored).length) {
    const rates = scored.map<f64>((lane: Lane): f64 => new Samples(lane.rates).median);
    result.number("score", scoreOf(rates)).raw("scoreVersion", SCORE_VERSION.toString());
  }
  const scenes: string[] = [];
  for (let at = 0; at < lanes.length; at++) scenes.push(sceneOf(lanes[at], floor));
  return result.raw("scenes", `[\n    ${scenes.join(",\n    ")}\n  ]`).json(",\n  ");
}

function sceneOf(lane: Lane, floor: Lane | null): string {
  const rates = new Samples(lane.rates);
  const scene = new Fields()
    .text("name", lane.plan.name)
    .text("unit", lane.plan.unit)
    .text("hash", lane.hash)
    .text("pinned", pinOf(lane))
    .number("rate", rates.median)
    .number("low", rates.low)
    .number("high", rates.high)
    .number("margin", rates.margin)
    .raw("samples", `[${lane.rates.join(", ")}]`);
  if (lane.plan.oneTick) {
    const times = lane.latency();
    scene.time("p50", times.median).time("p99", times.percentile(0.99));
  }
  if (floor && floor.plan === lane.plan) scene.number("floorRate", new Samples(floor.rates).median);
  return scene
    .raw("baselineRate", ASC_FEATURE_SIMD ? "null" : rates.median.toString())
    .raw("javascriptRate", "null")
    .raw("peers", "[]")
    .json();
}

function clockStep(): f64 {
  let step = Infinity;
  for (let tries = 0; tries < 20; tries++) {
    const from = now();
    let to = now();
    while (to === from) to = now();
    step = Math.min(step, to - from);
  }
  return step;
}
