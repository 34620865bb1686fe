import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runtimeOf } from "../../../bench/node/machine.ts";
import { PINNED_HASHES } from "../../../bench/scenes/pins.ts";
import { readResult } from "../../../bench/scenes/result/file.ts";
import { version } from "../../../package.json";
import { madeUpResult, VERSION_1 } from "../../node/bench/support.js";
import { command, ROOT, scratchFolder } from "../../support/command.js";

function compare(contents, ...flags) {
  const folder = scratchFolder();
  const paths = contents.map((content, at) => {
    const path = join(folder, `${at}.json`);
    const isData = typeof content === "object" && !Buffer.isBuffer(content);
    writeFileSync(path, isData ? JSON.stringify(content) : content);
    return path;
  });
  return command("bench", "compare", ...paths, ...flags);
}

test("bench --json prints only the record, with all that is needed to publish it", () => {
  const { status, stdout } = command("bench", "world-1k", "--json", "--seconds", "0.8");
  expect(status).toBe(0);
  const [text, amount] = [expect.stringMatching(/\w/), expect.toSatisfy((value) => value > 0)];
  const sha = (build) =>
    createHash("sha256")
      .update(readFileSync(join(ROOT, `dist/standalone/core.${build}.wasm`)))
      .digest("hex");
  const samples = expect.arrayContaining([amount]);
  expect(JSON.parse(stdout)).toMatchObject({
    version: 3,
    date: expect.toSatisfy((date) => Math.abs(Date.now() - Date.parse(date)) < 600_000),
    package: version,
    wasm: { simd: sha("simd"), baseline: sha("baseline") },
    complete: true,
    machine: {
      cpu: text,
      os: text,
      engine: text,
      cores: availableParallelism(),
      clockStep: amount,
    },
    scenes: [
      {
        ...{ name: "world-1k", unit: "ball-ticks", hash: PINNED_HASHES["world-1k"], peers: [] },
        ...{ rate: amount, low: amount, high: amount, margin: expect.any(Number), samples },
        ...{ baselineRate: amount, javascriptRate: amount, p50: amount, p99: amount },
      },
    ],
  });
});

test("bench prints tables, measures the curves, and --out keeps a result", () => {
  const path = join(scratchFolder(), "kept.json");
  const { stdout } = command("bench", "erosion", "scaling", "--seconds", "0.1", "--out", path);
  expect(stdout).toMatch(new RegExp(`erosion .*steps.* ${PINNED_HASHES.erosion}`));
  expect(stdout).toMatch(/Balls at 60 Hz, on one thread: \d/);
  const { balls, workers } = readResult(readFileSync(path, "utf8")).scaling;
  expect([balls[0].balls, balls.at(-1).balls]).toEqual([100, 100_000]);
  expect([workers[0].workers, workers.at(-1).workers]).toEqual([1, availableParallelism()]);
});

test("Bun and Deno are not taken for Node", () => {
  const node = { node: "24.3.0", v8: "13.6.233.10-node.18" };
  expect([node, { ...node, bun: "1.3.11" }, { ...node, deno: "2.8.0" }].map(runtimeOf)).toEqual([
    "Node 24.3.0 (V8 13.6)",
    "Bun 1.3.11 (JavaScriptCore)",
    "Deno 2.8.0 (V8 13.6)",
  ]);
});

test("compare sets machines side by side, from files saved in any encoding", () => {
  const wide = Buffer.from(
    `\ufeff${JSON.stringify(madeUpResult({ rate: 5e6, cpu: "Other" }))}`,
    "utf16le",
  );
  const { status, stdout } = compare([madeUpResult({ top: { complete: false } }), wide]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/stopped early\)\n2: Other, arm64/);
  expect(stdout).toMatch(/erosion .* 2\.00 M \| 5\.00 M \(2\.50×, 2\.4\d to 2\.5\d: faster\)/);
});

test("compare shows no ratio, for a scene or for their mean, that noise could have made", () => {
  const { stdout } = compare([2e6, 1.5e6].map((rate) => madeUpResult({ rate, spread: 0.9 })));
  expect(stdout).toMatch(/erosion .*too noisy to tell.*\n.*mean .*too noisy to tell/);
  expect(stdout).not.toContain("×");
});

test("the first release's results open, and are not compared with scenes that have changed", () => {
  const old = readFileSync(VERSION_1, "utf8");
  expect(compare([old, old])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/erosion .*no change/),
  });
  const { status, stdout, stderr } = compare([old, madeUpResult()]);
  expect(stdout).toMatch(/erosion .* 4\.61 M \| +2\.00 M \(not comparable\)/);
  expect([status, stderr]).toEqual([1, expect.stringContaining("every scene has changed")]);
});

test("compare flags a differing hash, and fails", () => {
  const { status, stdout, stderr } = compare([madeUpResult(), madeUpResult({ hash: "00" })]);
  expect(stdout).toMatch(/erosion .*hash differs/);
  expect([status, stderr]).toEqual([1, "phosphor-arcade: the hash differs in erosion\n"]);
});

test.each([
  ["a sure slowdown", { rate: 1.6e6 }, 1, /below 0\.9 of the old rate: erosion/],
  ["a slight one", { rate: 1.9e6 }, 0, /^$/],
  [
    "one that may be noise",
    { rate: 1.6e6, spread: 0.9 },
    0,
    /may or may not be below 0\.9: erosion/,
  ],
  ["another hash", { hash: "00" }, 2, /hash differs/],
])("the gate on %s", (_, change, status, words) => {
  const run = compare([madeUpResult(), madeUpResult(change)], "--fail-below", "0.9", "--json");
  expect([run.status, run.stderr]).toEqual([status, expect.stringMatching(words)]);
  expect(JSON.parse(run.stdout).slowdowns).toEqual(status === 1 ? ["erosion"] : []);
});

test.each([
  [8e5, true],
  [1e6, false],
])("a failed gate blames the machine only if plain JavaScript fell too (%d)", (now, isBlamed) => {
  const results = [{ javascriptRate: 1e6 }, { rate: 1.6e6, javascriptRate: now }].map(madeUpResult);
  const { status, stderr } = compare(results, "--fail-below", "0.9");
  expect([status, stderr.includes("also fell, to 0.80")]).toEqual([1, isBlamed]);
});

test("in CSV, a spreadsheet takes no text for a formula or a number", () => {
  const result = madeUpResult({ cpu: '=1+1,"x"', hash: "447e62", count: 2, spread: 0.5 });
  const [head, row] = compare([result], "--csv").stdout.split("\n");
  expect(head).toMatch(/^\ufeffscene,runner,unit,/);
  expect(row).toMatch(
    /^erosion,simd,steps,,,2000000,.*,0x447e62,.*,1000000 \| 3000000,.*,"'=1\+1,""x""",/,
  );
});

test.each([
  ["a later version", madeUpResult({ top: { version: 99 } }), /1\.json: it is of version 99/],
  ["other text", "hello", /1\.json: it is not a benchmark result: it is not JSON/],
  ["a result of other scenes", madeUpResult({ name: "balls-3" }), /share no scene/],
])("compare refuses %s", (_, content, message) => {
  const { status, stdout, stderr } = compare([madeUpResult(), content]);
  expect([status, stdout, stderr]).toEqual([1, "", expect.stringMatching(message)]);
});

test.each([
  [["pong"], 1, /there is no scene "pong"; the scenes are world-1k, /],
  [["--quick"], 1, /Unknown option '--quick'/],
  [["--seconds", "soon"], 1, /--seconds must be a number above 0/],
  [["--json", "--csv"], 1, /not both/],
  [["compare", "a.json"], 1, /needs two result files/],
  [["compare", "a.json", "b.json"], 1, /a\.json: no such file/],
  [["compare", "a.json", "b.json", "--fail-below", "90"], 2, /up to 1, not "90"/],
])("bench %j gets a clear error", (args, status, message) => {
  const run = command("bench", ...args);
  expect([run.status, run.stderr]).toEqual([status, expect.stringMatching(message)]);
});
