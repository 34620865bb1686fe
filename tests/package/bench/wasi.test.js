// `npm run matrix` runs the program on wasmtime and wasmer. Here it runs on Node's own WASI.

import { spawnSync } from "node:child_process";
import { beforeAll, expect, test } from "vitest";
import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import { readResult } from "../../../bench/scenes/result/file.ts";
import { hashLines, judge } from "../../../scripts/machines/verdict.js";
import { wasiProgram } from "../../../scripts/machines/wasi.js";
import { hashesOf } from "../../node/bench/support.js";
import { ROOT } from "../../support/command.js";

const HOST = `
  import { readFileSync } from "node:fs";
  import { WASI } from "node:wasi";
  const wasi = new WASI({ version: "preview1", args: process.argv.slice(1) });
  const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[1]), wasi.getImportObject());
  process.exitCode = wasi.start(instance);`;

const node = (...args) => spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });
const run = (...args) =>
  node("--no-warnings", "--input-type=module", "-e", HOST, "--", wasiProgram("simd"), ...args);

beforeAll(() => {
  const built = node("scripts/build-wasi.js", "simd");
  expect(built.status, built.stderr).toBe(0);
}, 300_000);

test("it gives every scene's pinned hash", () => {
  expect(judge(run("--check").stdout, "it ended early")).toMatchObject({ state: "same" });
});

test("it prints a result that the command and the page can read", () => {
  const cpu = 'A "board" \\ é';
  const { stdout } = run("world-10k", "erosion", "--seconds", "0.2", "--cpu", cpu);
  expect(hashLines(stdout)).toBe(run("world-10k", "erosion", "--check").stdout);
  const result = readResult(stdout);
  expect(hashesOf(result)).toEqual({
    "world-10k": PINNED_HASHES["world-10k"],
    erosion: PINNED_HASHES.erosion,
  });
  expect(result.machine.cpu).toBe(cpu);
  expect(result.scenes[0]).toMatchObject({
    p99: expect.any(Number),
    floorRate: expect.any(Number),
  });
});

test("--calls makes that many calls, and says how much work they were", () => {
  const [line] = run("world-1k", "--calls", "120").stdout.split("\n");
  expect(JSON.parse(line)).toEqual({
    ...{ name: "world-1k", build: "SIMD", hash: PINNED_HASHES["world-1k"] },
    ...{ unit: "ball-ticks", units: 120_000, cycle: 60 },
  });
});

test.each([
  [["--calls", "1.5"], /--calls must be a whole number/],
  [["pong"], /there is no scene "pong"/],
  [["--quick"], /there is no flag --quick/],
  [["--seconds", "2x"], /--seconds must be a number/],
  [["--cpu"], /--cpu needs one line/],
])("%j gets a clear error", (args, message) => {
  expect(run(...args)).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
