// `npm run bench [-- SCENE…]`: measures the kernels, and sets them beside their targets.

import { cpus } from "node:os";
import { SCENES } from "./scenes/list.ts";
import { type Measurement, measure } from "./scenes/measure.ts";

/** How many times faster than a rival the SIMD build should be. */
const TARGETS: Record<string, [keyof Measurement, number]> = {
  "hits-random": ["baseline", 2.5],
  "hits-near": ["baseline", 2.5],
  erosion: ["plain", 7],
};

const wanted = process.argv.slice(2);
const names = SCENES.map((scene) => scene.name);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no scene "${unknown}". The scenes are ${names.join(", ")}.`);
  process.exit(1);
}

console.log(`${cpus()[0]?.model.trim()}, ${process.arch}, Node ${process.versions.node}`);
for (const scene of SCENES) {
  if (wanted.length > 0 && !wanted.includes(scene.name)) continue;
  const rates = await measure(scene);
  const [held, target] = TARGETS[scene.name] ?? [];
  console.log(`\n${scene.name}, in millions of ${scene.unit} a second`);
  for (const [rival, rate] of Object.entries(rates)) {
    const label = rival === "plain" ? `${scene.plain?.name}` : `${rival} build`;
    const ratio = rates.simd / rate;
    const columns = [label.padEnd(16), (rate / 1e6).toFixed(2).padStart(8)];
    if (rival !== "simd") columns.push(`SIMD is ${ratio.toFixed(2)}× this`);
    if (rival === held && target)
      columns.push(`target ${target}×: ${ratio >= target ? "met" : "MISSED"}`);
    console.log(`  ${columns.join("   ")}`);
  }
}
