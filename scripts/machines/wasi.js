// The benchmark as a WASI program, in both builds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS, FAST, NODE_FLAGS } from "../cores.js";
import { ROOT } from "../install.js";
import { importSource } from "../products.js";
import { isFresh, stamp } from "../stamps.js";

const FACTS = "build/wasi/facts.ts";
const SOURCES = [
  "assembly",
  "asconfig.json",
  "scripts/cores.js",
  "bench/wasi",
  "bench/scenes/portable",
  FACTS,
];

/** @param {string} build */
const productOf = (build) => `build/wasi/bench.${build}.wasm`;

/** @param {string} build */
export const wasiProgram = (build) => join(ROOT, productOf(build));

/** @param {string[]} builds */
export async function buildWasi(builds = BUILDS) {
  const { SOURCE } = await importSource("bench/tools/wasi-facts.ts");
  mkdirSync(join(ROOT, "build/wasi"), { recursive: true });
  writeFileSync(join(ROOT, FACTS), SOURCE);
  await Promise.all(builds.filter((build) => !isFresh(productOf(build))).map(compile));
}

/** Puts both builds into the package. */
export async function shipWasi() {
  await buildWasi();
  for (const build of BUILDS) {
    copyFileSync(wasiProgram(build), join(ROOT, `dist/standalone/bench.${build}.wasm`));
  }
}

/** @param {string} build */
async function compile(build) {
  const product = productOf(build);
  console.error(`Building ${product}…`);
  const asc = ["node_modules/assemblyscript/bin/asc.js", "bench/wasi/main.ts", "--target", build];
  // Without this flag, asc would start a second Node to add it.
  const flags = [...NODE_FLAGS, "--enable-source-maps"];
  const args = [...flags, ...asc, ...FAST, "--exportStart", "_start", "--outFile", product];
  const [status] = await once(
    spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" }),
    "exit",
  );
  if (status !== 0) process.exit(1);
  stamp(product, SOURCES);
}
