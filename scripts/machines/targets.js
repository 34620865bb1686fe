// The engines and architectures of the matrix, and the command that starts each.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { BUILDS } from "../cores.js";
import { onDebian } from "../install.js";
import { CPUS, crossCompiler, emulatorOf, qemu } from "./cpus.js";
import { FOLDER, hostArchitecture, loaderIn, unpack } from "./debian.js";
import { buildNative, hostCompiler } from "./native.js";
import { wasmer, wasmtime } from "./programs.js";
import { wasiProgram } from "./wasi.js";

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string} label
 * @property {() => Promise<string[][]>} commands Rejects if the target cannot run here.
 */

const SCENES = join(FOLDER, "scenes.cjs");
const MAC_JSC = "/System/Library/Frameworks/JavaScriptCore.framework/Versions/A/Helpers/jsc";

/**
 * The slowest come first, since several run at once.
 * @type {Target[]}
 */
export const TARGETS = [
  ...(process.arch === "x64" ? [] : [emulated("x86-64", "amd64", "x86_64")]),
  ...(process.arch === "arm64" ? [] : [emulated("arm64", "arm64", "aarch64")]),
  emulated("armv7", "armhf", "arm"),
  emulated("x86", "i386", "i386"),
  ...CPUS.filter(({ name }) => ["s390x", "ppc64le", "riscv64"].includes(name)).map(crossCompiled),
  {
    name: "native",
    label: `C on ${process.arch}`,
    commands: async () => [[await buildNative("simd", hostCompiler()), "--check"]],
  },
  wasi("wasmtime", wasmtime),
  wasi("wasmer", wasmer),
  shell("spidermonkey", "SpiderMonkey", "libmozjs-102-dev", [
    "js102",
    "js115",
    "js128",
    "js140",
    "spidermonkey",
  ]),
  shell("javascriptcore", "JavaScriptCore", "libjavascriptcoregtk-4.0-bin", ["jsc", MAC_JSC]),
  {
    name: "v8",
    label: `V8 on ${process.arch}`,
    commands: async () => [[process.execPath, SCENES]],
  },
];

/**
 * @param {string} name
 * @param {string} engine
 * @param {string} debianPackage
 * @param {string[]} programs The first is the one in Debian's package.
 * @returns {Target}
 */
function shell(name, engine, debianPackage, programs) {
  const command = () => {
    const present = programs.find((program) => spawnSync(program, ["-e", "0"]).status === 0);
    if (present) return [present, SCENES];
    if (!onDebian) throw new Error(`${programs[0]} is not installed`);
    const root = unpack(debianPackage, hostArchitecture());
    return [...loaderIn(root), join(root, "usr/bin", programs[0]), SCENES];
  };
  return { name, label: `${engine} on ${process.arch}`, commands: async () => [command()] };
}

/**
 * @param {string} name
 * @param {string} debianName
 * @param {string} qemuName
 * @returns {Target}
 */
function emulated(name, debianName, qemuName) {
  const commands = async () => {
    const emulator = qemu(qemuName);
    const root = unpack("nodejs", debianName);
    return [[...emulator, "-L", root, ...loaderIn(root), join(root, "usr/bin/node"), SCENES]];
  };
  return { name, label: `V8 on ${name}, emulated`, commands };
}

/**
 * @param {import("./cpus.js").Cpu} cpu
 * @returns {Target}
 */
function crossCompiled(cpu) {
  const commands = async () => [
    [...emulatorOf(cpu), await buildNative("simd", crossCompiler(cpu)), "--check"],
  ];
  return { name: cpu.name, label: `C on ${cpu.name}, emulated`, commands };
}

/**
 * @param {string} name
 * @param {() => import("./programs.js").Runtime} find
 * @returns {Target}
 */
function wasi(name, find) {
  const commands = async () =>
    BUILDS.map((build) => find().command(wasiProgram(build), ["--check"]));
  return { name, label: `${name} on ${process.arch}`, commands };
}
