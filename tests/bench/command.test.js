import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PINNED_HASHES, SCENES_VERSION } from "../../bench/scenes/pins.ts";
import { command, scratchFolder } from "../support/command.js";
import { madeUpResult } from "./support.js";

function compare(...contents) {
  const folder = scratchFolder();
  const paths = contents.map((content, at) => {
    const path = join(folder, `${at}.json`);
    writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
    return path;
  });
  return command("bench", "compare", ...paths);
}

test("bench --json prints only the result, and its progress goes elsewhere", () => {
  const { status, stdout, stderr } = command("bench", "hits-near", "--json");
  const [text, rate] = [expect.stringMatching(/\w/), expect.toSatisfy((value) => value > 0)];
  expect([status, stderr]).toEqual([0, "Measuring hits-near (1 of 1)…\n"]);
  expect(JSON.parse(stdout)).toEqual({
    version: SCENES_VERSION,
    machine: { cpu: text, architecture: process.arch, os: text, engine: text, simd: true },
    scenes: [
      {
        name: "hits-near",
        unit: "sweeps",
        hash: PINNED_HASHES["hits-near"],
        rate,
        margin: expect.any(Number),
        baselineRate: rate,
        javascriptRate: rate,
        peers: [],
      },
    ],
  });
});

test("bench prints a table, and --out keeps a result that compare reads", () => {
  const path = join(scratchFolder(), "kept.json");
  const { stdout } = command("bench", "erosion-girder", "--out", path);
  expect(stdout).toMatch(new RegExp(`erosion-girder .*steps.* ${PINNED_HASHES["erosion-girder"]}`));
  const kept = readFileSync(path, "utf8");
  expect(compare(kept, kept).stdout).toMatch(/\(1\.00×\) \| same/);
});

test("compare sets machines side by side", () => {
  const { status, stdout } = compare(madeUpResult(), madeUpResult({ rate: 5e6, cpu: "Other" }));
  expect(status).toBe(0);
  expect(stdout).toContain("2: Other, arm64");
  expect(stdout).toMatch(/erosion .* 2\.00 M \| 5\.00 M \(2\.50×\) \| same/);
});

test("compare flags a differing hash, and fails", () => {
  const { status, stdout, stderr } = compare(madeUpResult(), madeUpResult({ hash: "00" }));
  expect(stdout).toMatch(/erosion .*DIFFERS/);
  expect([status, stderr]).toEqual([1, "phosphor-arcade: the hash differs in erosion\n"]);
});

test.each([
  ["another scene version", madeUpResult({ version: 99 }), /1\.json has scene version 99/],
  ["other text", "hello", /1\.json: it is not a benchmark result: it is not JSON/],
  ["other JSON", "null", /1\.json: it is not a benchmark result/],
  [
    "a rate that is no number",
    madeUpResult({ rate: "fast" }),
    /scenes\.0\.rate is missing or wrong/,
  ],
  [
    "a terminal's escape codes",
    madeUpResult({ cpu: "\u001b[2J" }),
    /machine\.cpu is missing or wrong/,
  ],
])("compare refuses %s", (_, content, message) => {
  const { status, stdout, stderr } = compare(madeUpResult(), content);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});

test.each([
  [["pong"], /there is no scene "pong"; the scenes are balls-3, /],
  [["--quick"], /Unknown option '--quick'/],
  [["compare", "a.json"], /needs two result files/],
  [["compare", "a.json", "b.json"], /a\.json: no such file/],
])("bench %j gets a clear error", (args, message) => {
  const { status, stderr } = command("bench", ...args);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
});
