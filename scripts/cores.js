// The wasm. Each core is compiled with SIMD and without, into `build/cores/NAME/`, and is compiled
// again only when a file that it imports has changed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { ROOT } from "./install.js";
import { isFresh, stamp, unstamp } from "./stamps.js";

/** @typedef {{ entries: string[], flags: string[], isEmbedded?: boolean }} Core */
/** @typedef {{ entries: string[], flags: string[], product: string }} Job */

export const GAMES = readdirSync(join(ROOT, "assembly/games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The targets of asconfig.json. */
export const BUILDS = ["simd", "baseline"];

/** What we ship has no assertions and no bounds checks. */
export const FAST = ["-O3", "--noAssert", "--uncheckedBehavior", "always", "--use", "abort="];
/** For the cores that a player waits for. Less is inlined, which takes a sixth off the download. */
const SMALL = [...FAST, "--shrinkLevel", "2"];
/** Every assertion and bounds check is on, and a stack trace names its functions. */
const CHECKED = ["-O3", "--debug", "--uncheckedBehavior", "never"];

/** @type {Record<string, Core>} */
const CORES = {
  whole: { entries: ["assembly/index.ts"], flags: FAST, isEmbedded: true },
  world: { entries: ["assembly/world.ts"], flags: FAST, isEmbedded: true },
  light: { entries: ["assembly/light/index.ts"], flags: [...FAST, "--shrinkLevel", "1"] },
  checked: { entries: ["assembly/index.ts"], flags: CHECKED, isEmbedded: true },
  ...Object.fromEntries(
    GAMES.map((game) => [
      `games/${game}`,
      { entries: ["assembly/core/index.ts", `assembly/games/${game}/index.ts`], flags: SMALL },
    ]),
  ),
};

export const GAME_CORES = GAMES.map((game) => `games/${game}`);

/** Two slices together must fit in the 32 KB over which deflate can find a repeat. */
const SLICE_BYTES = 8192;
/** The optimiser is itself wasm. For a job this short, V8 spends more on tuning it than it saves. */
export const NODE_FLAGS = ["--liftoff", "--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

/** @param {string} core @param {string} build */
export const wasmOf = (core, build) => `build/cores/${core}/${build}.wasm`;

/** @param {string[]} cores Keys of `CORES`. */
export async function buildCores(cores) {
  const statuses = await Promise.all(BUILDS.map((build) => compile(cores, build)));
  if (statuses.some((status) => status !== 0)) process.exit(1);
  for (const core of cores) if (CORES[core].isEmbedded) await pack(core);
}

/**
 * Returns the compiler's exit status.
 * @param {string[]} cores
 * @param {string} build
 */
async function compile(cores, build) {
  const jobs = cores
    .map((core) => ({ ...CORES[core], product: wasmOf(core, build) }))
    .filter(({ product }) => !isFresh(product));
  if (jobs.length === 0) return 0;
  console.error(`Building ${jobs.map(({ product }) => product).join(", ")}…`);
  for (const { product } of jobs) unstamp(product);
  const args = [...NODE_FLAGS, "scripts/compile.js", JSON.stringify({ target: build, jobs })];
  const [status] = await once(
    spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" }),
    "exit",
  );
  return status;
}

/**
 * Writes what `worker/core/unpack.ts` reads: both builds, cut into slices that are laid in turns.
 * It also writes each build by itself.
 * @param {string} core
 */
async function pack(core) {
  const product = `build/cores/${core}/packed.json`;
  if (isFresh(product)) return;
  const files = BUILDS.map((build) => wasmOf(core, build));
  const builds = files.map((file) => readFileSync(join(ROOT, file)));
  const count = Math.ceil(builds[0].length / SLICE_BYTES);
  const slices = Array.from({ length: count }, (_, at) =>
    builds.map((bytes) => {
      const size = Math.ceil(bytes.length / count);
      return bytes.subarray(at * size, (at + 1) * size);
    }),
  ).flat();
  const none = Buffer.alloc(0);
  const deflate = core === "world" ? deflateTightly : deflateQuickly;
  await writeSlices(`build/cores/${core}/packed-simd.json`, [builds[0], none], deflate);
  await writeSlices(`build/cores/${core}/packed-baseline.json`, [none, builds[1]], deflate);
  await writeSlices(product, slices, deflate);
  stamp(product, [...files, "scripts/cores.js"]);
}

/** @typedef {(bytes: Buffer) => Promise<Buffer>} Deflate */

/** @type {Deflate} */
const deflateQuickly = async (bytes) => deflateRawSync(bytes, { level: 9 });

/**
 * Zopfli takes two seconds for each 100 KB, and saves a twentieth more.
 * @type {Deflate}
 */
async function deflateTightly(bytes) {
  const { deflateAsync } = await import("@gfx/zopfli");
  return Buffer.from(await deflateAsync(bytes, { numiterations: 15 }));
}

/** @param {string} file @param {Buffer[]} slices @param {Deflate} deflate */
async function writeSlices(file, slices, deflate) {
  const text = (await deflate(Buffer.concat(slices))).toString("base64url");
  const sizes = slices.map(({ length }) => length);
  writeFileSync(join(ROOT, file), JSON.stringify({ sizes, text }));
}
