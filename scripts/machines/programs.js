// Finds the runtimes and tools that the matrix and `bench:engines` use, and fetches what it can.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { devNull } from "node:os";
import { delimiter, join } from "node:path";
import { installIn, ROOT } from "../install.js";

const CONDA = join(ROOT, "build/conda");
const WIZER = "bench/tools/wizer";

/** @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/**
 * The program on PATH, or else conda-forge's build of it. Throws if there is neither.
 * @param {string} name
 * @param {string} [condaPackage]
 */
export function program(name, condaPackage = name) {
  return onPath(name) ?? fromConda(name, condaPackage);
}

/**
 * @param {string} name
 * @param {string} condaPackage
 * @param {string} [folder] Where the package has it.
 */
export function fromConda(name, condaPackage, folder = "bin") {
  const prefix = join(CONDA, condaPackage);
  const path = join(prefix, folder, name);
  if (existsSync(path)) return path;
  if (!onPath("micromamba")) throw new Error(`${name} is not installed, and nor is micromamba`);
  console.error(`Fetching ${condaPackage}…`);
  const create = ["create", "--yes", "--prefix", prefix, "--channel", "conda-forge", condaPackage];
  if (spawnSync("micromamba", create).status !== 0) throw new Error(`${name} could not be fetched`);
  return path;
}

/** @param {string[]} command One that prints a version. */
export function versionOf(...[file, ...args]) {
  return /\d+(\.\d+)+/.exec(execFileSync(file, args, { encoding: "utf8" }))?.[0] ?? "";
}

/**
 * @typedef {object} Runtime
 * @property {string} engine
 * @property {(wasm: string, args: string[]) => string[]} command
 */

/** @returns {Runtime} */
export function wasmer() {
  const path = program("wasmer");
  return {
    engine: `wasmer ${versionOf(path, "--version")} (Cranelift)`,
    command: (wasm, args) => [path, "run", "--cranelift", wasm, "--", ...args],
  };
}

/** @returns {Runtime} */
export function wasmtime() {
  const path = onPath("wasmtime");
  if (!path) return wizer();
  return {
    engine: `wasmtime ${versionOf(path, "--version")}`,
    command: (wasm, args) => [path, wasm, ...args],
  };
}

/**
 * Wizer runs a module on the wasmtime that is built into it, and comes from npm. It passes no
 * arguments, so the program does what it does by default.
 * @returns {Runtime}
 */
function wizer() {
  if (`${process.platform} ${process.arch}` !== "linux x64") {
    throw new Error("wasmtime is not installed");
  }
  installIn(WIZER);
  const path = join(ROOT, WIZER, "node_modules/@bytecodealliance/wizer-linux-x64/wizer");
  const flags = ["--allow-wasi", "--init-func", "_start", "-o", devNull];
  return { engine: "wasmtime 42.0.1 (in Wizer 11)", command: (wasm) => [path, ...flags, wasm] };
}
