// Prints what `bench/scenes/result/file.ts` reads. AssemblyScript has no JSON of its own.

import { PACKAGE_VERSION, RESULT_VERSION, SCORE_VERSION } from "../../build/wasi/facts";
import { Lane } from "../scenes/portable/lane";
import { scoreOf } from "../scenes/portable/list";
import { Scene } from "../scenes/portable/scene";
import { Rates } from "../scenes/portable/statistics";
import { MACHINE_FIELDS } from "./options";
import { today } from "./system";

/** One scene, and what it computed. */
export class Heat {
  scene!: Scene;
  lane!: Lane;
  hash!: string;
  pinned!: string;
  floor: Lane | null = null;
}

const SIMD: bool = ASC_FEATURE_SIMD;

/** With `calls` of 0 or more, it also says how much work those were. */
export function hashLineOf(heat: Heat, calls: i32): string {
  const scene = heat.scene;
  const line = `"name":"${scene.name}","build":"${SIMD ? "SIMD" : "baseline"}","hash":"${heat.hash}"`;
  if (calls < 0) return `{${line}}`;
  return `{${line},"unit":"${scene.unit}","units":${i64(scene.units * calls)},"cycle":${scene.cycle}}`;
}

export function resultOf(heats: Heat[], machine: string[], clockStep: f64): string {
  const about = machine.map<string>(
    (text: string, at: i32): string => `"${MACHINE_FIELDS[at]}": ${quoted(text)}`,
  );
  const rates = new Map<string, f64>();
  const scenes: string[] = [];
  for (let at = 0; at < heats.length; at++) {
    rates.set(heats[at].scene.name, new Rates(heats[at].lane.rates).rate);
    scenes.push(sceneOf(heats[at], clockStep));
  }
  const score = i64(scoreOf(rates));
  const fields = [
    `"version": ${RESULT_VERSION}, "date": "${today()}", "package": "${PACKAGE_VERSION}"`,
    `"complete": true`,
    `"machine": { ${about.join(", ")}, "simd": ${SIMD}, "clockStep": ${clockStep} }`,
  ];
  if (score > 0) fields.push(`"score": ${score}, "scoreVersion": ${SCORE_VERSION}`);
  fields.push(`"scenes": [\n    ${scenes.join(",\n    ")}\n  ]`);
  return `{ ${fields.join(",\n  ")} }`;
}

function sceneOf(heat: Heat, clockStep: f64): string {
  const rates = new Rates(heat.lane.rates);
  const latency = heat.lane.latency(clockStep);
  const floor = heat.floor;
  const fields = [
    `"name": "${heat.scene.name}", "unit": "${heat.scene.unit}"`,
    `"hash": "${heat.hash}", "pinned": "${heat.pinned}"`,
    `"rate": ${rates.rate}, "low": ${rates.low}, "high": ${rates.high}, "margin": ${rates.margin}`,
    `"samples": [${rates.samples.join(", ")}]`,
    `"baselineRate": ${SIMD ? "null" : rates.rate.toString()}, "javascriptRate": null, "peers": []`,
  ];
  if (latency) fields.push(`"p50": ${latency.p50}, "p99": ${latency.p99}`);
  if (floor) fields.push(`"floorRate": ${new Rates(floor.rates).rate}`);
  return `{ ${fields.join(", ")} }`;
}

/** The text is of one line. */
function quoted(text: string): string {
  return `"${text.replaceAll("\\", "\\\\").replaceAll('"', '\\"')}"`;
}
