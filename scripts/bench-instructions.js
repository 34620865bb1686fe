// `npm run bench:instructions [-- CPU… SCENE…]`: counts the instructions that each scene takes on
// each CPU. With nothing named, it also renews the page's data and the table in the docs.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { countCalls } from "../bench/tools/instructions/count.js";
import { install, ROOT } from "./install.js";
import { CPUS, compilerVersion, crossCompiler, emulatorOf } from "./machines/cpus.js";
import { buildNative, translatorVersion } from "./machines/native.js";
import { versionOf } from "./machines/programs.js";
import { buildWasi, wasiProgram } from "./machines/wasi.js";
import { importSource } from "./products.js";

/** @typedef {import("../bench/scenes/result/counts.ts").Counts} Counts */

const DATA = join(ROOT, "web/site/bench/instructions.json");
const DOC = join(ROOT, "docs/instructions.md");
const TABLE = /(?<=<!-- counts -->\n\n).*(?=\n\n<!-- end -->)/s;
const PLUGIN_SOURCE = join(ROOT, "bench/tools/instructions/plugin.c");
const PLUGIN = join(ROOT, "build/native/count-instructions.so");

/** A scene gets as many calls as its hash takes, up to this, and then the rest of its cycle. */
const MOST_CALLS = 20;

install();
/** @type {typeof import("../bench/scenes/portable/list.ts")} */
const { SCENES } = await importSource("bench/scenes/portable/list.ts");
const { COUNTS_VERSION } = await importSource("bench/scenes/result/counts.ts");
const { tableOf } = await importSource("bench/tools/instructions/table.ts");

const wanted = process.argv.slice(2);
const names = [...CPUS, ...SCENES].map(({ name }) => name);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no CPU or scene "${unknown}". They are ${names.join(", ")}.`);
  process.exit(1);
}

/**
 * Those that were named, or else all.
 * @template {{ name: string }} Item
 * @param {Item[]} all
 */
function chosen(all) {
  const named = all.filter(({ name }) => wanted.includes(name));
  return named.length > 0 ? named : all;
}

/** @param {import("./machines/cpus.js").Cpu} cpu */
async function countOn(cpu) {
  console.error(`Counting on ${cpu.name}…`);
  const program = await buildNative("simd", crossCompiler(cpu));
  execFileSync(process.env.CC ?? "cc", ["-shared", "-fPIC", PLUGIN_SOURCE, "-o", PLUGIN]);
  const machine = { program, emulator: [...emulatorOf(cpu), "-plugin", PLUGIN] };
  /** @param {(typeof SCENES)[number]} scene */
  const count = ({ name, checked, cycle }) =>
    countCalls(machine, name, cycle * Math.ceil(Math.min(checked, MOST_CALLS) / cycle));
  const found = [];
  for (const scene of scenes) found.push(await count(scene));
  if ((await count(scenes[0])).instructions !== found[0].instructions) {
    throw new Error(`${scenes[0].name} did not give the same count twice on ${cpu.name}`);
  }
  return found;
}

const [cpus, scenes] = [chosen(CPUS), chosen(SCENES)];
await buildWasi(["simd"]);
/** @type {Awaited<ReturnType<typeof countOn>>[]} */
const columns = [];
for (const cpu of cpus) columns.push(await countOn(cpu));

const emulatorVersion = versionOf(...emulatorOf(cpus[0]), "--version");
/** @type {Counts} */
const counts = {
  version: COUNTS_VERSION,
  wasm: createHash("sha256")
    .update(readFileSync(wasiProgram("simd")))
    .digest("hex"),
  tools: `wasm2c ${translatorVersion()}, Clang ${compilerVersion()} and QEMU ${emulatorVersion}`,
  cpus: cpus.map(({ name, features }) => ({ name, features })),
  scenes: scenes.map(({ name }, row) => ({
    name,
    ...columns[0][row],
    instructions: Object.fromEntries(
      cpus.map((cpu, column) => [cpu.name, columns[column][row].instructions]),
    ),
  })),
};
console.log(tableOf(counts));
if (wanted.length === 0) {
  writeFileSync(DATA, `${JSON.stringify(counts, null, 2)}\n`);
  writeFileSync(DOC, readFileSync(DOC, "utf8").replace(TABLE, tableOf(counts)));
}
