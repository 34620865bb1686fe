// Builds the benchmark's page. It is the real element, with its tube and its connection open to
// stand-ins. A second build has the source of an earlier release in place of ours.

import { copyFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build } from "vite";
import { ENTRY_ALIASES } from "../../../scripts/entries.js";
import { ROOT } from "../../../scripts/install.js";
import { oldestBrowsers } from "../../../scripts/site-config.js";
import { isFresh, stamp } from "../../../scripts/stamps.js";

export const OUT = "build/frames";
const PAGE = join(ROOT, "bench/tools/frames/page");
const SOURCES = ["assembly", "common", "worker", "web", "cartridges", "bench/tools/frames/page"];

/** The page has a stand-in of the same name for each of these. */
const [CONNECTION, TUBE] = ["web/play/connection.ts", "web/tube/tube.ts"];
/** All that the page takes from a release. */
const PRODUCT = [
  ...["web/element/index.ts", "web/tube/index.ts", CONNECTION],
  ...["worker/entries/engine.ts", "worker/entries/worker.ts"],
];

/**
 * Returns the folder, within `OUT`.
 * @param {string} [release] A clone of the project, at that release and built.
 */
export async function buildPage(release) {
  const name = release ? `release-${release.replace(/\W+/g, "-")}` : "ours";
  const product = `${OUT}/${name}/index.html`;
  if (isFresh(product)) return name;
  const outDir = join(ROOT, OUT, name);
  await build({
    configFile: false,
    root: PAGE,
    base: "./",
    resolve: { alias: ENTRY_ALIASES },
    logLevel: "error",
    plugins: [standIns(release), oldestBrowsers()],
    build: { outDir, emptyOutDir: true },
  });
  copyFileSync(join(PAGE, "../node_modules/pixi.js/dist/pixi.min.mjs"), join(outDir, "pixi.js"));
  stamp(product, release ? [relative(ROOT, PAGE), relative(ROOT, join(release, "dist"))] : SOURCES);
  return name;
}

/**
 * @param {string | undefined} release
 * @returns {import("vite").Plugin}
 */
function standIns(release) {
  const replaced = release
    ? [join(release, CONNECTION)]
    : [join(ROOT, CONNECTION), join(ROOT, TUBE)];
  return {
    name: "stand-ins",
    enforce: "pre",
    resolveId(source, importer = "") {
      const wanted = resolve(dirname(importer), source);
      if (!importer.includes("bench/tools/frames")) {
        return replaced.includes(wanted) ? join(PAGE, basename(wanted)) : null;
      }
      const file = PRODUCT.find((each) => join(ROOT, each) === wanted);
      return release && file ? join(release, file) : null;
    },
  };
}
