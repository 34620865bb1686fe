// `npm run bench:engines [-- ENGINE… --turns N --seconds N --out FOLDER]`: the benchmark on each
// runtime that this machine has or can fetch, and a result file for each. They take several turns,
// so that a slow minute does not fall on one of them alone.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, release, type } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { install, ROOT } from "./install.js";
import { chromium, measureIn, otherBrowser, webkitName } from "./machines/browsers.js";
import { buildNative, hostCompiler } from "./machines/native.js";
import { program, versionOf, wasmer, wasmtime } from "./machines/programs.js";
import { buildWasi, wasiProgram } from "./machines/wasi.js";
import { build, importSource, SHIPPED } from "./products.js";

/** @typedef {import("../bench/scenes/result/file.ts").Result} Result */

const CLI = join(ROOT, "dist/cli.js");

/** @type {Record<string, () => Promise<Result>>} */
const ENGINES = {
  native: async () => {
    const compiler = hostCompiler();
    const [cc] = compiler.command;
    const engine = `Native (wasm2c, ${cc} ${versionOf(cc, "--version")})`;
    const native = await buildNative("simd", compiler);
    return onWasi({ engine, command: (_, args) => [native, ...args] });
  },
  wasmtime: async () => onWasi(wasmtime()),
  wasmer: async () => onWasi(wasmer()),
  node: async () => onRuntime([process.execPath]),
  bun: async () => onRuntime([program("bun")]),
  deno: async () => onRuntime([program("deno"), "run", "--allow-all"]),
  chromium: async () => inBrowser(await chromium()),
  firefox: async () => inBrowser(await otherBrowser("firefox")),
  webkit: async () => inBrowser(await otherBrowser("webkit"), webkitName()),
};

/**
 * @param {string[]} command
 * @returns {Result}
 */
function resultOf([file, ...args]) {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  return JSON.parse(
    execFileSync(file, args, {
      encoding: "utf8",
      stdio: "pipe",
      env,
    }),
  );
}

/** @param {string[]} command One that runs a JavaScript file. */
const onRuntime = (command) =>
  resultOf([...command, CLI, "bench", "--json", "--seconds", values.seconds]);

/**
 * @param {import("./machines/programs.js").Runtime} runtime
 * @returns {Result}
 */
function onWasi({ engine, command }) {
  const wasm = wasiProgram("simd");
  const simd = createHash("sha256").update(readFileSync(wasm)).digest("hex");
  const result = resultOf(command(wasm, ["--seconds", values.seconds]));
  return { ...result, machine: { ...result.machine, engine }, wasm: { simd } };
}

/**
 * @param {import("./machines/browsers.js").Driver} browser
 * @param {string} [engine]
 * @returns {Promise<Result>}
 */
async function inBrowser(browser, engine) {
  const server = spawn(process.execPath, [CLI, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [site] = /http:\S+/.exec(`${await once(server.stdout, "data")}`) ?? [""];
    const result = await measureIn(browser, site, Number(values.seconds));
    return { ...result, machine: { ...result.machine, ...(engine && { engine }) } };
  } finally {
    server.kill();
  }
}

/** What a browser or a WASI program cannot find out. */
const thisMachine = () => ({
  cpu: cpus()[0]?.model.trim() || "Unknown CPU",
  architecture: process.arch,
  os: `${type()} ${/^[\d.]*/.exec(release())?.[0]}`.trim(),
  cores: availableParallelism(),
  load: Math.round(100 * loadavg()[0]) / 100,
});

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
await build(SHIPPED);
await buildWasi(["simd"]);
mkdirSync(values.out, { recursive: true });
/** @type {{ pool(runs: Result[]): Result }} */
const { pool } = await importSource("bench/tools/pool.ts");

/** @type {Map<string, Result[]>} */
const runs = new Map((positionals.length > 0 ? positionals : known).map((name) => [name, []]));
for (let turn = 1; turn <= Number(values.turns); turn++) {
  for (const [name, results] of runs) {
    try {
      const machine = thisMachine();
      const result = await ENGINES[name]();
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
