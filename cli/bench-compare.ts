import { parseArgs } from "node:util";
import { describeMachine, formatRate, type Result, readResult } from "../bench/scenes/result.ts";
import { decodeText } from "../worker/formats/text.ts";
import { table } from "./bench-tables.ts";
import { about, readBytes } from "./files.ts";

export async function compare(args: string[]): Promise<void> {
  const { positionals: paths } = parseArgs({ args, allowPositionals: true });
  if (paths.length < 2) throw new Error("bench compare needs two result files or more");
  const results: Result[] = [];
  for (const path of paths) {
    const text = decodeText(path, await readBytes(path));
    results.push(await about(path, () => readResult(text)));
  }
  const odd = results.findIndex(({ version }) => version !== results[0].version);
  if (odd >= 0) {
    const versions = [0, odd].map((at) => `${paths[at]} has scene version ${results[at].version}`);
    throw new Error(`${versions.join(" and ")}, so they did different work`);
  }

  const names = [...new Set(results.flatMap(({ scenes }) => scenes.map(({ name }) => name)))];
  const differing: string[] = [];
  const rows = names.map((name) => {
    const runs = results.map(({ scenes }) => scenes.find((scene) => scene.name === name));
    const made = runs.filter((run) => run !== undefined);
    const same = made.every(({ hash }) => hash === made[0].hash);
    if (!same) differing.push(name);
    const first = runs[0]?.rate;
    const rates = runs.map((run, at) => {
      const ratio = run && first && at > 0 ? ` (${(run.rate / first).toFixed(2)}×)` : "";
      return run ? formatRate(run.rate) + ratio : "-";
    });
    return [name, made[0].unit, ...rates, same ? (made.length > 1 ? "same" : "-") : "DIFFERS"];
  });
  for (const [at, { machine }] of results.entries()) {
    console.log(`${at + 1}: ${describeMachine(machine)} (${paths[at]})`);
  }
  const head = ["Scene", "Unit, a second", ...paths.map((_, at) => `${at + 1}`), "Hash"];
  console.log(`\n${table([head, ...rows])}`);
  if (differing.length > 0) throw new Error(`the hash differs in ${differing.join(", ")}`);
}
