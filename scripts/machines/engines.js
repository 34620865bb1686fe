// Runs the benchmark once, on each runtime that a machine has or can fetch.

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../install.js";
import { chromium, measureIn, otherBrowser, webkitName } from "./browsers.js";
import { buildNative, hostCompiler } from "./native.js";
import { program, versionOf, wasmer, wasmtime } from "./programs.js";
import { wasiProgram } from "./wasi.js";

/** @typedef {import("../../bench/scenes/result/file.ts").Result} Result */

const CLI = join(ROOT, "dist/cli.js");

/** @type {Record<string, (seconds: string) => Promise<Result>>} */
export const ENGINES = {
  native: async (seconds) => {
    const compiler = hostCompiler();
    const [cc] = compiler.command;
    const engine = `Native (wasm2c, ${cc} ${versionOf(cc, "--version")})`;
    const native = await buildNative("simd", compiler);
    return onWasi(seconds, { engine, command: (_, args) => [native, ...args] });
  },
  wasmtime: async (seconds) => onWasi(seconds, wasmtime()),
  wasmer: async (seconds) => onWasi(seconds, wasmer()),
  node: async (seconds) => onRuntime(seconds, [process.execPath]),
  bun: async (seconds) => onRuntime(seconds, [program("bun")]),
  deno: async (seconds) => onRuntime(seconds, [program("deno"), "run", "--allow-all"]),
  chromium: async (seconds) => inBrowser(seconds, await chromium()),
  firefox: async (seconds) => inBrowser(seconds, await otherBrowser("firefox")),
  webkit: async (seconds) => inBrowser(seconds, await otherBrowser("webkit"), webkitName()),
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

/**
 * @param {string} seconds
 * @param {string[]} command One that runs a JavaScript file.
 */
const onRuntime = (seconds, command) =>
  resultOf([...command, CLI, "bench", "--json", "--seconds", seconds]);

/**
 * @param {string} seconds
 * @param {import("./programs.js").Runtime} runtime
 * @returns {Result}
 */
function onWasi(seconds, { engine, command }) {
  const wasm = wasiProgram("simd");
  const simd = createHash("sha256").update(readFileSync(wasm)).digest("hex");
  const result = resultOf(command(wasm, ["--seconds", seconds]));
  return { ...result, machine: { ...result.machine, engine }, wasm: { simd } };
}

/**
 * @param {string} seconds
 * @param {import("./browsers.js").Driver} browser
 * @param {string} [engine]
 * @returns {Promise<Result>}
 */
async function inBrowser(seconds, browser, engine) {
  const server = spawn(process.execPath, [CLI, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [site] = /http:\S+/.exec(`${await once(server.stdout, "data")}`) ?? [""];
    const result = await measureIn(browser, site, Number(seconds));
    return { ...result, machine: { ...result.machine, ...(engine && { engine }) } };
  } finally {
    server.kill();
  }
}
