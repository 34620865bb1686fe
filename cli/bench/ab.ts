// `phosphor-arcade bench ab`: is one build of the package slower than another?

import { stat } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { type Comparison, compareBuilds, type Verdict, verdictOf } from "../../bench/node/ab.ts";
import { table } from "../../bench/node/table.ts";
import { messageOf } from "../../common/base/errors.ts";
import { about } from "../files.ts";
import { positiveFlag } from "../flags.ts";
import { complain, harmless, printJson } from "../output.ts";
import { scenesNamed } from "./scenes.ts";

const EXIT = { slower: 1, trouble: 2, noisy: 3 };

type Row = Comparison & { verdict: Verdict };

export async function ab(args: string[]): Promise<void> {
  const rows = await measure(args).catch((error) => fail(messageOf(error), EXIT.trouble));
  if (!rows) return;
  const named = (wanted: Verdict): string =>
    rows.flatMap(({ name, verdict }) => (verdict === wanted ? name : [])).join(", ");
  const [slower, noisy] = [named("slower"), named("too noisy to tell")];
  if (slower) fail(`the new build is slower in ${slower}`, EXIT.slower);
  else if (noisy) fail(`too noisy to tell in ${noisy}; try more --seconds`, EXIT.noisy);
  else if (!named("passes")) fail("no scene could be compared", EXIT.trouble);
}

async function measure(args: string[]): Promise<Row[]> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      "fail-below": { type: "string", default: "0.9" },
      seconds: { type: "string", default: "9" },
      json: { type: "boolean" },
    },
  });
  if (positionals.length < 2) throw new Error("bench ab needs the folders of two built packages");
  const least = positiveFlag("fail-below", values["fail-below"], 1);
  const seconds = positiveFlag("seconds", values.seconds, 3600);
  const scenes = scenesNamed(positionals.slice(2));
  const [old, now] = await Promise.all(positionals.slice(0, 2).map(entryIn));

  const rows: Row[] = [];
  for (const { name } of scenes) {
    console.error(`Timing ${name}…`);
    const comparison = await compareBuilds(name, { old, now, least, seconds });
    rows.push({ ...comparison, verdict: verdictOf(comparison, least) });
  }
  if (values.json) printJson(rows, 2);
  else console.log(textOf(rows));
  return rows;
}

async function entryIn(folder: string): Promise<string> {
  const path = join(folder, "dist/engine.js");
  await about(path, () => stat(path));
  return pathToFileURL(path).href;
}

function textOf(rows: Row[]): string {
  const head = ["Scene", "New ÷ old", "95%", "Verdict"];
  const reasons = rows.flatMap((row) =>
    "refusal" in row ? `${row.name}: ${harmless(row.refusal)}` : [],
  );
  return [table([head, ...rows.map(cellsOf)]), reasons.join("\n")].join("\n\n").trim();
}

function cellsOf(row: Row): string[] {
  if ("refusal" in row) return [row.name, "-", "-", row.verdict];
  const [ratio, low, high] = [row.ratio, row.low, row.high].map((value) => value.toFixed(2));
  return [row.name, `${ratio}×`, `${low} to ${high}`, row.verdict];
}

function fail(message: string, status: number): undefined {
  complain(message);
  process.exitCode = status;
}
