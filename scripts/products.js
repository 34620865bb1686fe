// All that the build can make. A product is made again only when its sources or its cores change.

import { copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS, buildCores, GAME_CORES, wasmOf } from "./cores.js";
import { ENTRY_BUNDLES, ENTRY_SOURCES } from "./entries.js";
import { ROOT, runNode } from "./install.js";
import { digestOf, isFresh, stamp, unstamp } from "./stamps.js";

/**
 * @typedef {object} Product
 * @property {string[]} cores The cores that it holds.
 * @property {string[]} sources What it is made from, besides those and `SHARED_SOURCES`.
 * @property {string} file One of the files that it makes.
 * @property {() => Promise<unknown>} make
 */

export const TSC = "node_modules/typescript/bin/tsc";

const SHARED_SOURCES = [
  ...["assembly", "common", "worker", "scripts"],
  ...["vite.config.js", "package.json", "package-lock.json"],
];
/** Without `web/site/`, which only the site holds. */
const ELEMENT = readdirSync(join(ROOT, "web"))
  .filter((name) => name !== "site")
  .map((name) => `web/${name}`);
export const SITE = {
  cores: [...GAME_CORES, "whole", "world", "light"],
  sources: ["web", "bench/scenes", "cartridges", "docs/examples/games"],
};
const SCRIPT = "phosphor-arcade.js";

/** @type {Record<string, Product>} */
const PRODUCTS = {
  package: {
    cores: ["whole", "world", "light"],
    sources: [
      ...ELEMENT,
      "cli",
      "starter",
      "bench/scenes",
      "bench/node",
      "tsconfig.base.json",
      "tsconfig.types.json",
    ],
    file: "dist/index.js",
    make: makePackage,
  },
  standalone: {
    cores: ["whole"],
    sources: [],
    file: "dist/standalone/worker.js",
    make: makeStandalone,
  },
  script: {
    cores: ["whole", "light"],
    sources: ELEMENT,
    file: `dist/${SCRIPT}`,
    make: () => vite("script"),
  },
  site: { ...SITE, file: "dist/site/index.html", make: () => vite("site") },
  single: { ...SITE, file: "dist/phosphor-arcade.html", make: () => vite("single") },
  bench: {
    cores: ["whole", "world"],
    sources: ["bench", "cli", "cartridges"],
    file: "build/bench/run.js",
    make: () => vite("bench"),
  },
};

export const PRODUCT_NAMES = Object.keys(PRODUCTS);

/** What the npm package holds. */
export const SHIPPED = ["package", "standalone", "script", "site", "single"];

/** @param {string[]} names Keys of `PRODUCTS`. */
export function coresOf(names) {
  const unknown = names.find((name) => !PRODUCT_NAMES.includes(name));
  if (unknown !== undefined) {
    console.error(
      `There is no product "${unknown}". The products are ${PRODUCT_NAMES.join(", ")}.`,
    );
    process.exit(1);
  }
  return names.flatMap((name) => PRODUCTS[name].cores);
}

/** @param {string[]} names Keys of `PRODUCTS`. */
export async function build(names) {
  await buildCores([...new Set(coresOf(names))]);
  for (const name of names) await makeIfStale(name);
  // The Embed panel's snippet points here. It is added afterwards, to stay out of the offline copy.
  if ([PRODUCTS.script, PRODUCTS.site].every(({ file }) => existsSync(join(ROOT, file)))) {
    copy(`dist/${SCRIPT}`, `dist/site/${SCRIPT}`);
  }
}

/** @param {string} name */
async function makeIfStale(name) {
  const { cores, sources, file, make } = PRODUCTS[name];
  if (isFresh(file)) return;
  console.error(`Building ${file}…`);
  const all = [...SHARED_SOURCES, ...sources, ...cores.map((core) => `build/cores/${core}`)];
  const digest = digestOf(all);
  unstamp(file);
  await make();
  stamp(file, all, digest);
}

async function makePackage() {
  const bundles = Object.keys(ENTRY_BUNDLES).map((name) => `${name}.js`);
  for (const old of [...bundles, "chunks", "types"]) {
    rmSync(join(ROOT, "dist", old), { recursive: true, force: true });
  }
  await vite("package");

  const { MANIFEST } = await importSource("web/element/manifest.ts");
  writeFileSync(join(ROOT, "dist/custom-elements.json"), JSON.stringify(MANIFEST, null, 2));

  const include = ENTRY_SOURCES.map((source) => `../${source}`);
  const project = "build/tsconfig.types.json";
  writeFileSync(
    join(ROOT, project),
    JSON.stringify({ extends: "../tsconfig.types.json", include }),
  );
  runNode(TSC, ["-p", project]);
}

async function makeStandalone() {
  await vite("standalone");
  for (const name of BUILDS) copy(wasmOf("whole", name), `dist/standalone/core.${name}.wasm`);
}

/** @param {string} mode A key of `MODES` in vite.config.js. */
async function vite(mode) {
  const { build } = await import("vite");
  await build({ configFile: join(ROOT, "vite.config.js"), mode, logLevel: "warn" });
}

/**
 * Imports one of our TypeScript files, which Node 20 cannot do by itself.
 * @param {string} path From the project's root.
 * @param {import("vite").InlineConfig} [config]
 * @returns {Promise<any>}
 */
export async function importSource(path, config) {
  const { runnerImport } = await import("vite");
  return (await runnerImport(join(ROOT, path), config)).module;
}

/** @param {string} from @param {string} to */
function copy(from, to) {
  copyFileSync(join(ROOT, from), join(ROOT, to));
}
