// The wasm. A build is compiled again only when a file that it imports has changed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { ROOT } from "./install.js";
import { isFresh, stamp, unstamp } from "./stamps.js";

/** @typedef {{ entries: string[], folder: string, flags?: string[] }} Core */
/** @typedef {{ entries: string[], product: string, flags: string[] }} Job */

const TARGETS = ["simd", "baseline"];
/** For the cores that a player waits for. Less is inlined, which takes a sixth off the download. */
const SMALL = ["--shrinkLevel", "2"];
/** @type {Core} */
const WHOLE = { entries: ["assembly/index.ts"], folder: "build" };
/** The script tag offers no kernels, so it leaves out the physics that no game uses. */
const ALL_GAMES = {
  entries: ["assembly/core/index.ts", "assembly/games/list.ts"],
  folder: "build/all-games",
  flags: SMALL,
};
/** Two slices together must fit in the 32 KB over which deflate can find a repeat. */
const SLICE_BYTES = 8192;
/** The optimiser is itself wasm. For a job this short, V8 spends more on tuning it than it saves. */
export const NODE_FLAGS = ["--liftoff", "--no-wasm-tier-up", "--no-wasm-dynamic-tiering"];

/** @param {string} folder */
function foldersIn(folder) {
  const entries = readdirSync(join(ROOT, folder), { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

export const GAMES = foldersIn("assembly/games");

/** The whole core, which the package carries. */
export function buildCore() {
  return build([WHOLE]);
}

/** The whole core, the script tag's, and for the site a core and a worker's entry for each game. */
export function buildSiteCores() {
  const cores = GAMES.map((game) => ({
    entries: ["assembly/core/index.ts", `assembly/games/${game}/index.ts`],
    folder: `build/games/${game}`,
    flags: SMALL,
  }));
  for (const game of GAMES) writeEntry(game);
  for (const gone of foldersIn("build/games").filter((name) => !GAMES.includes(name))) {
    rmSync(join(ROOT, "build/games", gone), { recursive: true });
  }
  return build([WHOLE, ALL_GAMES, ...cores]);
}

/** @param {string} game */
function writeEntry(game) {
  const folder = join(ROOT, "build/games", game);
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    join(folder, "entry.ts"),
    `import { expose } from "comlink";
import { Host } from "../../../worker/client/host.ts";
import { definition } from "../../../common/games/${game}/definition.ts";

expose(new Host([definition]));
`,
  );
}

/** @param {Core[]} cores */
async function build(cores) {
  const statuses = await Promise.all(TARGETS.map((target) => compile(cores, target)));
  if (statuses.some((status) => status !== 0)) process.exit(1);
  if (cores.includes(WHOLE)) await embed(WHOLE, interleave);
  if (cores.includes(ALL_GAMES)) await embed(ALL_GAMES, squeeze);
}

/**
 * Returns the compiler's exit status.
 * @param {Core[]} cores
 * @param {string} target
 */
async function compile(cores, target) {
  const jobs = cores
    .map(({ entries, folder, flags = [] }) => ({
      entries,
      flags,
      product: `${folder}/core.${target}.wasm`,
    }))
    .filter(({ product }) => !isFresh(product));
  if (jobs.length === 0) return 0;
  console.error(`Building ${jobs.map(({ product }) => product).join(", ")}…`);
  for (const { product } of jobs) unstamp(product);
  const args = [...NODE_FLAGS, "scripts/compile.js", JSON.stringify({ target, jobs })];
  const [status] = await once(
    spawn(process.execPath, args, { cwd: ROOT, stdio: "inherit" }),
    "exit",
  );
  return status;
}

/**
 * Packs both builds of a core as JSON.
 * @param {Core} core
 * @param {(builds: Buffer[]) => object | Promise<object>} pack
 */
async function embed({ folder }, pack) {
  const product = `${folder}/core.json`;
  if (isFresh(product)) return;
  const files = TARGETS.map((target) => `${folder}/core.${target}.wasm`);
  const builds = files.map((file) => readFileSync(join(ROOT, file)));
  writeFileSync(join(ROOT, product), JSON.stringify(await pack(builds)));
  stamp(product, [...files, "scripts/cores.js"]);
}

/**
 * What `worker/core/unpack.ts` reads: both builds, cut into slices that are laid in turns.
 * @param {Buffer[]} builds
 */
function interleave(builds) {
  const count = Math.ceil(builds[0].length / SLICE_BYTES);
  const slices = Array.from({ length: count }, (_, at) =>
    builds.map((bytes) => {
      const size = Math.ceil(bytes.length / count);
      return bytes.subarray(at * size, (at + 1) * size);
    }),
  ).flat();
  const text = deflateRawSync(Buffer.concat(slices), { level: 9 }).toString("base64url");
  return { sizes: slices.map(({ length }) => length), text };
}

/**
 * What `worker/core/embedded-games.ts` reads.
 * @param {Buffer[]} builds
 */
async function squeeze(builds) {
  const { compress } = await import("lzma1");
  const text = Buffer.from(compress(Buffer.concat(builds), 7)).toString("base64url");
  return { simdBytes: builds[0].length, text };
}
