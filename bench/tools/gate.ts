// `npm run bench:gate [-- TRIALS]`: how often `bench ab --fail-below 0.9` is wrong.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compareBuilds, type Verdict, verdictOf } from "../node/ab.ts";
import { table } from "../node/table.ts";
import { slowedEngine } from "./slowed.ts";

const LEAST = 0.9;
const SECONDS = 9;
const SCENES = ["world-10k", "world-rocks", "world-craters"];
const VERDICTS: Verdict[] = ["passes", "slower", "too noisy to tell"];

const trials = Number(process.argv[2] ?? 50);
if (!(trials >= 1)) throw new Error("give a number of trials");
const built = pathToFileURL("dist/engine.js").href;
const folder = mkdtempSync(join(tmpdir(), "phosphor-arcade-"));

async function rowFor(title: string, speed: number): Promise<string[]> {
  const entry = join(folder, `${speed}.mjs`);
  writeFileSync(entry, slowedEngine(built, speed));
  const verdicts: Verdict[] = [];
  for (let trial = 0; trial < trials; trial++) {
    const entries = [built, pathToFileURL(entry).href];
    verdicts.push(
      verdictOf(await compareBuilds(entries, SCENES[trial % SCENES.length], SECONDS), LEAST),
    );
  }
  return [title, ...VERDICTS.map((each) => `${verdicts.filter((it) => it === each).length}`)];
}

async function main(): Promise<void> {
  const rows = [await rowFor("The same", 1), await rowFor("20% slower", 0.8)];
  console.log(table([["New build", ...VERDICTS], ...rows]));
}

main().finally(() => rmSync(folder, { recursive: true }));
