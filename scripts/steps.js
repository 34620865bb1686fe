// The steps of a build. Each is skipped while its sources are as they were when it last ran.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCore, buildSiteCores } from "./cores.js";
import { ROOT, runNode } from "./install.js";
import { digestOf, isFresh, stamp, unstamp } from "./stamps.js";

export { buildCore, buildSiteCores };

const BUNDLE_SOURCES = [
  "assembly",
  "asconfig.json",
  "common",
  "worker",
  "scripts",
  "vite.config.js",
  "package.json",
  "package-lock.json",
];
const TSCONFIGS = ["tsconfig.base.json", "tsconfig.types.json"];

const SCRIPT = "phosphor-arcade.js";

export const TSC = "node_modules/typescript/bin/tsc";

/** The package's entries and their types, and the site that its command serves. */
export async function buildAll() {
  await buildSiteCores();
  await step(
    "package",
    [...BUNDLE_SOURCES, "web", "cli", "bench/scenes", ...TSCONFIGS],
    "dist/site/index.html",
    async () => {
      await bundle("package");
      await Promise.all(["standalone", "script", "single"].map(bundle));
      for (const wasm of ["core.simd.wasm", "core.baseline.wasm"]) {
        copyFileSync(join(ROOT, "build", wasm), join(ROOT, "dist/standalone", wasm));
      }
      await writeManifest();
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

async function writeManifest() {
  const { runnerImport } = await import("vite");
  const { module } = await runnerImport(join(ROOT, "web/element/manifest.ts"));
  const { MANIFEST } = /** @type {{ MANIFEST: object }} */ (module);
  writeFileSync(join(ROOT, "dist/custom-elements.json"), JSON.stringify(MANIFEST, null, 2));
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
  if (isFresh(product)) return;
  console.error(`Building the ${name}…`);
  const digest = digestOf(sources);
  unstamp(product);
  await run();
  stamp(product, sources, digest);
}
