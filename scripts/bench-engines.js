// `npm run bench:engines [-- ENGINE… --turns N --seconds N --out FOLDER]`: the benchmark on each
// runtime that this machine has or can fetch, and a result file for each. They take several turns,
// so that a slow minute does not fall on one of them alone.

import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { install } from "./install.js";
import { ENGINES } from "./machines/engines.js";
import { buildWasi } from "./machines/wasi.js";
import { build, importSource } from "./products.js";

/** @typedef {import("../bench/scenes/result/file.ts").Result} Result */

/** @param {string} message */
function fail(message) {
  console.error(`bench:engines: ${message}`);
  return process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        turns: { type: "string", default: "5" },
        seconds: { type: "string", default: "8" },
        out: { type: "string", default: "build/results" },
      },
    });
  } catch (error) {
    return fail(/** @type {Error} */ (error).message);
  }
}

const { values, positionals } = readArguments();
const known = Object.keys(ENGINES);
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined)
  fail(`there is no engine "${unknown}"; the engines are ${known.join(", ")}`);
if (!(Number(values.seconds) > 0)) fail("--seconds must be a number above 0");
if (!/^([1-9]|1\d|20)$/.test(values.turns)) fail("--turns must be a whole number from 1 to 20");

install();
await build(["package", "site"]);
await buildWasi(["simd"]);
mkdirSync(values.out, { recursive: true });
/** @type {{ pool(runs: Result[]): Result }} */
const { pool } = await importSource("bench/tools/pool.ts");
/** @type {typeof import("../bench/node/machine.ts")} */
const { thisMachine } = await importSource("bench/node/machine.ts");

/** @type {Map<string, Result[]>} */
const runs = new Map((positionals.length > 0 ? positionals : known).map((name) => [name, []]));
for (let turn = 1; turn <= Number(values.turns); turn++) {
  for (const [name, results] of runs) {
    try {
      // A browser or a WASI program cannot find these out.
      const { engine: _, ...machine } = thisMachine();
      const result = await ENGINES[name](values.seconds);
      results.push({ ...result, machine: { ...result.machine, ...machine } });
      console.error(`Turn ${turn}: ${name} scored ${result.score}`);
    } catch (error) {
      const cause = /** @type {Error} */ (error).message.trim().split("\n").pop();
      console.log(`${name.padEnd(10)}not run: ${cause}`);
      runs.delete(name);
      // An engine that was asked for by name must run.
      if (positionals.length > 0) process.exitCode = 1;
    }
  }
}
for (const [name, results] of runs) {
  const result = pool(results);
  const file = resolve(values.out, `${name}.json`);
  writeFileSync(file, `${JSON.stringify(result)}\n`);
  const isWrong = result.scenes.some(({ hash, pinned }) => hash !== pinned);
  console.log(`${name.padEnd(10)}${isWrong ? "WRONG HASHES" : `score ${result.score}`}  ${file}`);
  if (isWrong) process.exitCode = 1;
}
