// The instructions that each CPU needs for each scene, as `npm run bench:instructions` writes them.

import { geometricMean } from "../portable/statistics.ts";

export const COUNTS_VERSION = 1;

export interface SceneCounts {
  name: string;
  unit: string;
  /** The hash that every CPU computed. */
  hash: string;
  /** How many units were counted. */
  units: number;
  /** For all of those units, by the CPU's name. */
  instructions: Record<string, number>;
}

export interface Counts {
  version: number;
  /** The SHA-256 of the WASI program. */
  wasm: string;
  tools: string;
  cpus: { name: string; features: string }[];
  scenes: SceneCounts[];
}

export const perUnit = ({ instructions, units }: SceneCounts, cpu: string): number =>
  instructions[cpu] / units;

/** A CPU's count as a multiple of the first CPU's, in the geometric mean over the scenes. */
export function meanMultiple({ cpus: [first], scenes }: Counts, cpu: string): number {
  return geometricMean(scenes.map((scene) => perUnit(scene, cpu) / perUnit(scene, first.name)));
}
