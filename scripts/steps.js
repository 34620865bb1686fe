// The steps of a build. Each is skipped while its sources are as they were when it last ran.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, runNode } from "./install.js";
import { wasmText } from "./wasm-text.js";

const SHARED_SOURCES = [
  "assembly",
  "asconfig.json",
  "package-lock.json",
  "scripts/steps.js",
  "scripts/wasm-text.js",
];
const BUNDLE_SOURCES = [...SHARED_SOURCES, "worker", "vite.config.js", "package.json"];
const TSCONFIGS = ["tsconfig.base.json", "tsconfig.types.json"];

const SCRIPT = "phosphor-arcade.js";

export const TSC = "node_modules/typescript/bin/tsc";

export function buildCore() {
  const asc = join(ROOT, "node_modules/assemblyscript/bin/asc.js");
  /** @param {string} target */
  const compile = (target) =>
    promisify(execFile)(process.execPath, [asc, "--target", target], { cwd: ROOT }).then(
      // The optimiser remarks on its last pass, which is nothing that we can act on.
      ({ stderr }) => process.stderr.write(stderr.replace(/Last converge.*\n/, "")),
      ({ stderr }) => {
        process.stderr.write(stderr);
        process.exit(1);
      },
    );
  return step("core", SHARED_SOURCES, "build/core.json", async () => {
    const targets = ["simd", "baseline"];
    await Promise.all(targets.map(compile));
    const builds = targets.map((target) => readFileSync(join(ROOT, `build/core.${target}.wasm`)));
    writeFileSync(join(ROOT, "build/core.json"), JSON.stringify(wasmText(builds)));
  });
}

/** The package's entries and their types, and the site that its command serves. */
export async function buildAll() {
  await buildCore();
  await step(
    "package",
    [...BUNDLE_SOURCES, "web", "cli", "bench/scenes", "scripts", ...TSCONFIGS],
    "dist/site/index.html",
    async () => {
      await bundle("package");
      await Promise.all(["standalone", "script", "single"].map(bundle));
      for (const wasm of ["core.simd.wasm", "core.baseline.wasm"]) {
        copyFileSync(join(ROOT, "build", wasm), join(ROOT, "dist/standalone", wasm));
      }
      await bundle("site");
      // The Embed panel's snippet points here. It comes last, to stay out of the offline copy.
      copyFileSync(join(ROOT, "dist", SCRIPT), join(ROOT, "dist/site", SCRIPT));
      runNode(TSC, ["-p", "tsconfig.types.json"]);
    },
  );
}

export async function buildBench() {
  await buildCore();
  await step("bench", [...BUNDLE_SOURCES, "bench", "cli"], "build/bench/run.js", () =>
    bundle("bench"),
  );
}

export async function buildReaders() {
  await buildCore();
  await bundle("readers");
}

/** It measures the built package. */
export async function buildRoundTrip() {
  await buildAll();
  await bundle("round-trip");
}

/** @param {string} mode A key of `MODES` in vite.config.js. */
async function bundle(mode) {
  const { build } = await import("vite");
  await build({ configFile: join(ROOT, "vite.config.js"), mode, logLevel: "warn" });
}

/**
 * @param {string} name
 * @param {string[]} sources
 * @param {string} product A file that the step makes.
 * @param {() => Promise<unknown>} run
 */
async function step(name, sources, product, run) {
  const stamp = join(ROOT, "build", `${name}.stamp`);
  const digest = digestOf(sources);
  const fresh = existsSync(stamp) && readFileSync(stamp, "utf8") === digest;
  if (fresh && existsSync(join(ROOT, product))) return;
  console.error(`Building the ${name}…`);
  mkdirSync(join(ROOT, "build"), { recursive: true });
  writeFileSync(stamp, "");
  await run();
  writeFileSync(stamp, digest);
}

/** @param {string[]} sources */
function digestOf(sources) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    if (statSync(path).isDirectory()) {
      const names = readdirSync(path).filter((name) => name !== "node_modules");
      for (const name of names.sort()) add(join(path, name));
    } else {
      hash.update(path).update(readFileSync(path));
    }
  };
  for (const source of sources) add(join(ROOT, source));
  return hash.digest("hex");
}
