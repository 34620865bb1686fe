// One mode for each product of scripts/products.js.

import { join } from "node:path";
import { defineConfig, mergeConfig } from "vite";
import { ENTRY_ALIASES, ENTRY_BUNDLES } from "./scripts/entries.js";
import { ROOT } from "./scripts/install.js";
import { BROWSER_TARGETS, TARGETS } from "./scripts/oldest-browsers.js";
import { SINGLE_FILE, SITE } from "./scripts/site-config.js";

/** The package is also read by other people's bundlers, which may be older than any browser. */
const PACKAGE_TARGETS = ["es2020", ...TARGETS];

/** A classic script is read in its page's encoding, and so is a host's bundle of our modules. */
const charset = "ascii";

/**
 * ES modules, one for each entry, that share their chunks.
 * @param {string} folder
 * @param {Record<string, string>} entry
 * @param {import("vite").BuildEnvironmentOptions} more
 * @returns {import("vite").UserConfig}
 */
const modules = (folder, entry, more) => ({
  root: ROOT,
  build: {
    target: PACKAGE_TARGETS,
    outDir: join(ROOT, folder),
    lib: { formats: ["es"], entry },
    rolldownOptions: {
      external: [/^node:/, "jiti"],
      // A chunk of the benchmark's tools starts a thread by a path from its own folder.
      output: { chunkFileNames: `${folder === "dist" ? "chunks/" : ""}[name]-[hash].js`, charset },
    },
    ...more,
  },
});

/**
 * One classic script in `dist/`, with its exports on a global.
 * @param {string} file
 * @param {string} entry
 * @param {string} name The global's.
 * @returns {import("vite").UserConfig}
 */
const script = (file, entry, name) => ({
  root: ROOT,
  build: {
    ...BROWSER_TARGETS,
    emptyOutDir: false,
    lib: { formats: ["iife"], entry, name, fileName: () => file },
    rolldownOptions: { output: { charset } },
  },
});

/** The package's files that are no entry: the command, and the threads that Node starts. */
const PROGRAMS = {
  cli: "cli/main.ts",
  thread: "worker/entries/threads/thread.node.ts",
  "world-thread": "worker/entries/threads/world.node.ts",
  "bench-thread": "bench/node/thread.ts",
};

const BENCH_TOOLS = {
  run: "cli/bench/with-tools.ts",
  "bench-thread": "bench/node/thread.ts",
  pin: "bench/tools/pin.ts",
  gate: "bench/tools/gate.ts",
  ratios: "bench/tools/ratios/run.ts",
  pace: "bench/tools/pace/run.ts",
  readers: "bench/tools/readers/run.ts",
  "round-trip": "bench/tools/costs/run.ts",
};

/** @type {Record<string, import("vite").UserConfig>} */
const MODES = {
  package: modules(
    "dist",
    { ...ENTRY_BUNDLES, ...PROGRAMS },
    { emptyOutDir: false, license: { fileName: "LICENSES.md" } },
  ),
  standalone: script(
    "standalone/worker.js",
    "worker/entries/threads/standalone.ts",
    "PhosphorArcadeWorker",
  ),
  script: script("phosphor-arcade.js", "web/element/script.ts", "PhosphorArcade"),
  site: SITE,
  single: SINGLE_FILE,
  bench: mergeConfig(modules("build/bench", BENCH_TOOLS, { minify: false }), {
    resolve: { alias: ENTRY_ALIASES },
    // Some of these await at their top level, which Node allows whatever the target.
    build: { rolldownOptions: { checks: { toleratedTransform: false } } },
  }),
};

export default defineConfig(({ mode }) => MODES[mode] ?? SITE);
