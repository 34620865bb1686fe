import { fileURLToPath } from "node:url";
import { defaultClientConditions, defineConfig } from "vite";
import { TARGETS } from "./scripts/oldest-browsers.js";
import { singleFile } from "./scripts/single-file.js";
import { forOldestBrowsers, siteConfig } from "./scripts/site-config.js";
import { allAtOnce, smallest } from "./scripts/smallest.js";

/** @param {string} path */
const local = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The package is also read by other people's bundlers, which may be older than any browser. */
const target = ["es2020", ...TARGETS];

/** A classic script is read in its page's encoding, and so is a host's bundle of our modules. */
const charset = "ascii";

/** For builds that hold the element and no public engine. */
const elementOnly = { conditions: ["element", ...defaultClientConditions] };

/**
 * Programs for Node, in `build/NAME/`. They are lowered as the package is, to be as fast as it is.
 * @param {string} name
 * @param {Record<string, string>} entries
 * @returns {import("vite").UserConfig}
 */
const benchmark = (name, entries) => ({
  root: local("."),
  build: {
    target,
    outDir: local(`build/${name}`),
    minify: false,
    lib: {
      formats: ["es"],
      entry: Object.fromEntries(Object.entries(entries).map(([key, path]) => [key, local(path)])),
    },
    rolldownOptions: { external: [/^node:/] },
  },
});

/** @type {Record<string, import("vite").UserConfig>} */
const MODES = {
  package: {
    root: local("."),
    build: {
      target,
      outDir: local("dist"),
      license: { fileName: "LICENSES.md" },
      lib: {
        formats: ["es"],
        entry: {
          index: local("web/element/index.ts"),
          engine: local("worker/entries/engine.ts"),
          formats: local("worker/entries/formats.ts"),
          tube: local("web/tube/index.ts"),
          worker: local("worker/entries/worker.ts"),
          "worker.node": local("worker/entries/worker.node.ts"),
          thread: local("worker/entries/thread.node.ts"),
          cli: local("cli/main.ts"),
          "bench-thread": local("cli/bench-thread.ts"),
        },
      },
      rolldownOptions: {
        external: [/^node:/],
        output: { chunkFileNames: "chunks/[name]-[hash].js", charset },
      },
    },
  },
  standalone: {
    root: local("."),
    build: {
      target,
      outDir: local("dist/standalone"),
      lib: {
        formats: ["iife"],
        name: "PhosphorArcadeWorker",
        entry: local("worker/entries/thread.standalone.ts"),
        fileName: () => "worker.js",
      },
      rolldownOptions: { output: { charset } },
    },
  },
  script: {
    root: local("."),
    resolve: { conditions: ["script", ...elementOnly.conditions] },
    plugins: [forOldestBrowsers(), smallest(), allAtOnce()],
    build: {
      outDir: local("dist"),
      emptyOutDir: false,
      lib: {
        formats: ["iife"],
        name: "PhosphorArcade",
        entry: local("web/element/index.ts"),
        fileName: () => "phosphor-arcade.js",
      },
      rolldownOptions: {
        output: {
          charset,
          // For worker/client/own-script.ts.
          postBanner: "var PhosphorArcade=(function phosphorArcadeScript(isWorker){",
          postFooter: "return PhosphorArcade})(false);",
        },
      },
    },
  },
  single: {
    root: local("web/site"),
    base: "./",
    publicDir: false,
    resolve: elementOnly,
    plugins: [forOldestBrowsers(), singleFile("phosphor-arcade.html")],
    build: { outDir: local("dist"), emptyOutDir: false },
  },
  site: siteConfig(local),
  "round-trip": benchmark("round-trip", { run: "bench/tools/costs/run.ts" }),
  bench: benchmark("bench", {
    run: "bench/tools/run.ts",
    "bench-thread": "cli/bench-thread.ts",
    pin: "bench/tools/pin.ts",
    gate: "bench/tools/gate.ts",
    ratios: "bench/tools/ratios/run.ts",
    pace: "bench/tools/pace/run.ts",
    "wasi-facts": "bench/tools/wasi-facts.ts",
  }),
  readers: benchmark("readers", { run: "bench/tools/readers/run.ts" }),
};

export default defineConfig(({ mode }) => MODES[mode] ?? MODES.site);
