// `npm run bench:gate [-- TRIALS]`: how often `bench ab --fail-below 0.9` is wrong.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { table } from "../node/table.ts";
import { SCENES } from "../scenes/portable/list.ts";
import { Samples } from "../scenes/portable/statistics.ts";
import { slowedEngine, writePackage } from "./slowed.ts";

/** By exit status. */
const ENDINGS = ["Passed", "Failed", "Trouble", "Too noisy"];
/** Only worlds can be slowed, and it is the world's scenes whose calls are ticks. */
const NAMES = SCENES.filter(({ oneTick }) => oneTick).map(({ name }) => name);

const trials = Number(process.argv[2] ?? 50);
if (!(trials >= 1)) throw new Error("give a number of trials");
const folder = mkdtempSync(join(tmpdir(), "phosphor-arcade-"));

/** It is a whole copy, and so shares no module with the old build. */
function buildAt(speed: number): string {
  const build = join(folder, `${speed}`);
  cpSync("dist", join(build, "copy"), { recursive: true });
  return writePackage(build, slowedEngine("../copy/engine.js", speed));
}

function trial(build: string, scene: string): { status: number | null; seconds: number } {
  const started = performance.now();
  const args = ["dist/cli.js", "bench", "ab", ".", build, scene, "--json"];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const seconds = (performance.now() - started) / 1000;
  console.error(`${stdout.replace(/\s+/g, " ")}${seconds.toFixed(1)} s`);
  return { status, seconds };
}

try {
  // The two take turns, so that both meet the same machine.
  const builds = [buildAt(1), buildAt(0.8)];
  const turns = Array.from({ length: trials }, (_, at) =>
    builds.map((build) => trial(build, NAMES[at % NAMES.length])),
  );
  const rows = ["The same", "20% slower"].map((title, side) => {
    const runs = turns.map((turn) => turn[side]);
    const counts = ENDINGS.map(
      (_, ending) => runs.filter(({ status }) => status === ending).length,
    );
    const times = new Samples(runs.map(({ seconds }) => seconds));
    return [
      title,
      ...counts.map(String),
      ...[times.median, times.percentile(1)].map((it) => `${it.toFixed(1)} s`),
    ];
  });
  console.log(table([["New build", ...ENDINGS, "Median", "Longest"], ...rows]));
} finally {
  rmSync(folder, { recursive: true });
}
