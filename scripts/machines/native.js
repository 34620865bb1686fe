// The WASI program as C, by wasm2c, built for this machine or for another.

import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { onDebian, ROOT } from "../install.js";
import { isFresh, stamp } from "../stamps.js";
import { hostArchitecture, unpack } from "./debian.js";
import { fromConda, onPath, versionOf } from "./programs.js";
import { wasiProgram } from "./wasi.js";

const FOLDER = "build/native";
const MAIN = "bench/tools/native/main.c";
/** wasm rounds after a product and again after a sum, so the two must never be fused. */
const EXACT = ["-ffp-contract=off", "-fno-math-errno", "-w"];
const RUNTIME = "share/wabt/wasm2c";
const RECIPES = ["scripts/machines/native.js", "scripts/machines/cpus.js"];
const UNGUARDED = "bench/tools/native/unguarded";

/**
 * @typedef {object} Compiler
 * @property {string} name
 * @property {string[]} command
 * @property {NodeJS.ProcessEnv} [env]
 * @property {boolean} [isUnguarded] Whether to build without wasm2c's sandbox.
 */

/** The folder that wabt is installed in. Debian 12's has no SIMD, and not these sources. */
function wabt() {
  const own = onPath("wasm2c");
  const isRecent = own && existsSync(join(dirname(own), "..", RUNTIME, "wasm-rt-mem-impl.c"));
  return join(dirname(isRecent ? own : fromConda("wasm2c", "wabt")), "..");
}

export const translatorVersion = () => versionOf(join(wabt(), "bin/wasm2c"), "--version");

/**
 * Returns the path of the C.
 * @param {string} build
 */
function translate(build) {
  const product = `${FOLDER}/${build}/bench.c`;
  if (isFresh(product)) return product;
  mkdirSync(join(ROOT, FOLDER, build), { recursive: true });
  const wasm = wasiProgram(build);
  execFileSync(join(wabt(), "bin/wasm2c"), [
    wasm,
    "--module-name",
    "bench",
    "-o",
    join(ROOT, product),
  ]);
  stamp(product, [relative(ROOT, wasm)]);
  return product;
}

/**
 * A copy of the C that uses the definitions in `overrides.h`. Returns what to compile.
 * @param {string} source
 * @param {string} copy
 */
function unguarded(source, copy) {
  const header = join(ROOT, UNGUARDED, "overrides.h");
  let code = readFileSync(join(ROOT, source), "utf8");
  for (const [, name] of readFileSync(header, "utf8").matchAll(/^#define (\w+)/gm)) {
    const definition = new RegExp(`^(#define |static \\w+ )${name}\\b`, "gm");
    code = code.replace(definition, `$1unused_${name}`);
    if (!code.includes(`unused_${name}`)) throw new Error(`this wasm2c does not define ${name}`);
  }
  writeFileSync(join(ROOT, copy), `#include "${header}"\n${code}`);
  const settings = ["USE_MMAP=0", "NONCONFORMING_UNCHECKED_STACK_EXHAUSTION=1"];
  return [...settings.map((setting) => `-DWASM_RT_${setting}`), copy, `${UNGUARDED}/memory.c`];
}

/**
 * Returns the path of the program.
 * @param {string} build
 * @param {Compiler} compiler
 */
export async function buildNative(build, { name, command, env, isUnguarded }) {
  const source = translate(build);
  const product = `${FOLDER}/${build}/bench-${name}`;
  if (!isFresh(product)) {
    const runtime = join(wabt(), RUNTIME);
    const program = isUnguarded
      ? unguarded(source, `${product}.c`)
      : [source, join(runtime, "wasm-rt-mem-impl.c")];
    const files = [...program, MAIN, join(runtime, "wasm-rt-impl.c")];
    const folders = [dirname(source), join(wabt(), "include")].map((folder) => `-I${folder}`);
    const [file, ...flags] = command;
    const args = [...flags, ...EXACT, ...folders, ...files, "-lm", "-o", product];
    await promisify(execFile)(file, args, { cwd: ROOT, env });
    stamp(product, [source, dirname(MAIN), ...RECIPES]);
  }
  return join(ROOT, product);
}

/**
 * For speed. wasm2c writes SIMD as calls to SIMDe, which is a library of headers.
 * @returns {Compiler}
 */
export function hostCompiler() {
  const headers = onDebian
    ? [`-I${join(unpack("libsimde-dev", hostArchitecture()), "usr/include")}`]
    : [];
  return { name: "host", command: [process.env.CC ?? "cc", "-O2", "-march=native", ...headers] };
}
