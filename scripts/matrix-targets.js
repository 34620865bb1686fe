// The engines and architectures of the matrix, and the command that starts each.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { onDebian } from "./install.js";
import { FOLDER, hostArchitecture, unpack } from "./matrix-debian.js";

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string} label
 * @property {() => string[]} command With its script. Throws if the target cannot run here.
 */

const SCENES = join(FOLDER, "scenes.cjs");
const MAC_JSC = "/System/Library/Frameworks/JavaScriptCore.framework/Versions/A/Helpers/jsc";

/** @type {Target[]} */
export const TARGETS = [
  { name: "v8", label: `V8 on ${process.arch}`, command: () => [process.execPath, SCENES] },
  shell("spidermonkey", "SpiderMonkey", "libmozjs-102-dev", [
    "js102",
    "js115",
    "js128",
    "js140",
    "spidermonkey",
  ]),
  shell("javascriptcore", "JavaScriptCore", "libjavascriptcoregtk-4.0-bin", ["jsc", MAC_JSC]),
  ...(process.arch === "x64" ? [] : [emulated("x86-64", "amd64", "x86_64")]),
  ...(process.arch === "arm64" ? [] : [emulated("arm64", "arm64", "aarch64")]),
  emulated("armv7", "armhf", "arm"),
  emulated("x86", "i386", "i386"),
  { name: "s390x", label: "wabt on s390x, emulated", command: interpreted },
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
  return { name, label: `${engine} on ${process.arch}`, command };
}

/**
 * @param {string} name
 * @param {string} debianName
 * @param {string} qemuName
 * @returns {Target}
 */
function emulated(name, debianName, qemuName) {
  const command = () => [...underQemu("nodejs", debianName, qemuName, "node"), SCENES];
  return { name, label: `V8 on ${name}, emulated`, command };
}

/** Debian's Node for s390x does not start under its QEMU, so the core runs in an interpreter. */
function interpreted() {
  const interpreter = underQemu("wabt", "s390x", "s390x", "spectest-interp");
  const root = unpack("wabt", hostArchitecture());
  const tools = { loader: loaderIn(root), folder: join(root, "usr/bin"), interpreter };
  return [process.execPath, join(FOLDER, "interpret.cjs"), JSON.stringify(tools)];
}

/**
 * @param {string} debianPackage
 * @param {string} debianName
 * @param {string} qemuName
 * @param {string} program
 */
function underQemu(debianPackage, debianName, qemuName, program) {
  if (!onDebian) throw new Error("emulation needs Debian's packages");
  const qemu = join(
    unpack("qemu-user-static", hostArchitecture()),
    `usr/bin/qemu-${qemuName}-static`,
  );
  const root = unpack(debianPackage, debianName);
  return [qemu, "-L", root, ...loaderIn(root), join(root, "usr/bin", program)];
}

/**
 * Starts a program on the libraries that came with it, and not on the system's.
 * @param {string} root
 */
function loaderIn(root) {
  const triplet = readdirSync(join(root, "lib")).find((name) => name.includes("-linux-gnu")) ?? "";
  const folders = ["lib", "usr/lib"]
    .map((folder) => join(root, folder, triplet))
    .filter(existsSync);
  const loader = readdirSync(folders[0]).find((name) => /^ld.*\.so\.\d$/.test(name)) ?? "ld.so";
  return [join(folders[0], loader), "--library-path", folders.join(":")];
}
