// The ways in which Chromium is run.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { QUIET_FLAGS } from "../../../scripts/chromium.js";

/** @typedef {"software" | "oneCore" | "gpu" | "gpuAtRatioOne"} Kind */

/** An emulated pixel ratio alone would leave the page composited at 1. */
const RATIO_TWO = "--force-device-scale-factor=2";
/** The accelerated canvas, over a GPU that is really a program. */
const SWIFTSHADER = [
  ...["--use-gl=angle", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  ...["--ignore-gpu-blocklist", "--enable-gpu-rasterization"],
];

const FLAGS = {
  software: ["--disable-gpu", RATIO_TWO],
  oneCore: ["--disable-gpu", RATIO_TWO],
  gpu: [...SWIFTSHADER, RATIO_TWO],
  gpuAtRatioOne: SWIFTSHADER,
};

/** The last of the cores that this process may use, so that `taskset` can choose it from outside. */
const CORE = String(spawnSync("taskset", ["-cp", String(process.pid)]).stdout).match(
  /(\d+)\s*$/,
)?.[1];
export const canPinToOneCore = CORE !== undefined;

/**
 * @param {Kind} kind
 * @param {string} program
 * @param {string} folder For a script that it may have to write.
 */
export function launch(kind, program, folder) {
  return chromium.launch({
    executablePath: kind === "oneCore" ? pinnedToOneCore(program, folder) : program,
    args: [...QUIET_FLAGS, ...FLAGS[kind]],
  });
}

/**
 * The throttle spares workers. On one core, the worker competes with everything else.
 * @param {string} program
 * @param {string} folder
 */
function pinnedToOneCore(program, folder) {
  const script = join(folder, "one-core.sh");
  writeFileSync(script, `#!/bin/sh\nexec taskset -c ${CORE} "${program}" "$@"\n`, { mode: 0o755 });
  return script;
}
