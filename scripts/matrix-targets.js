// The engines and architectures of the matrix, and the command that starts each.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { hostArchitecture, onDebian, unpack } from "./matrix-debian.js";

/**
 * @typedef {object} Target
 * @property {string} name
 * @property {string} label
 * @property {() => string[]} command Throws if the target cannot run here.
 */

const MAC_JSC = "/System/Library/Frameworks/JavaScriptCore.framework/Versions/A/Helpers/jsc";

/** @type {Target[]} */
export const TARGETS = [
  { name: "v8", label: `V8 on ${process.arch}`, command: () => [process.execPath] },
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
  emulated("s390x", "s390x", "s390x"),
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
    if (present) return [present];
    if (!onDebian) throw new Error(`${programs[0]} is not installed`);
    const root = unpack(debianPackage, hostArchitecture());
    return [...loaderIn(root), join(root, "usr/bin", programs[0])];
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
  const command = () => {
    if (!onDebian) throw new Error("emulation needs Debian's packages");
    const tools = unpack("qemu-user-static", hostArchitecture());
    const root = unpack("nodejs", debianName);
    const qemu = join(tools, `usr/bin/qemu-${qemuName}-static`);
    return [qemu, "-L", root, ...loaderIn(root), join(root, "usr/bin/node")];
  };
  return { name, label: `V8 on ${name}, emulated`, command };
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
