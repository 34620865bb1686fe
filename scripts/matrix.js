// `npm run matrix [-- TARGET…]`: checks the pinned hashes on other engines and architectures.
// It shows no rates, because an emulator's say nothing of the machine that it imitates.

import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { buildCores } from "./cores.js";
import { install, ROOT } from "./install.js";
import { FOLDER } from "./machines/debian.js";
import { TARGETS } from "./machines/targets.js";
import { hashLines, judge } from "./machines/verdict.js";
import { buildWasi } from "./machines/wasi.js";

const PATIENCE_MS = 20 * 60_000;

/** Makes one classic script with the wasm inside it, which needs no module loader. */
async function bundleScenes() {
  const { build } = await import("vite");
  const entry = join(ROOT, "bench/tools/matrix/scenes.ts");
  await build({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    build: {
      target: "es2020",
      outDir: FOLDER,
      emptyOutDir: false,
      lib: { entry, formats: ["cjs"], fileName: () => "scenes.cjs" },
      rolldownOptions: { external: [/^node:/] },
    },
  });
}

/**
 * @param {import("./machines/targets.js").Target} target
 * @returns {Promise<import("./machines/verdict.js").Verdict>}
 */
async function check(target) {
  let output = "";
  try {
    for (const [program, ...args] of await target.commands()) {
      const run = await promisify(execFile)(program, args, { cwd: FOLDER, timeout: PATIENCE_MS });
      output += hashLines(run.stdout);
    }
    return judge(output, "it ended early");
  } catch (error) {
    const { message, stdout = "" } = /** @type {Error & { stdout?: string }} */ (error);
    const verdict = judge(output + stdout, lastLine(message));
    return verdict.state === "same" ? { state: "FAILED", detail: lastLine(message) } : verdict;
  }
}

/** @param {string} text */
const lastLine = (text) => text.trim().split("\n").pop()?.slice(0, 200) ?? "";

const wanted = process.argv.slice(2);
const names = TARGETS.map(({ name }) => name);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`matrix: there is no target "${unknown}"; the targets are ${names.join(", ")}`);
  process.exit(1);
}

install();
await buildCores(["whole", "world"]);
await buildWasi();
await bundleScenes();
console.log("Each scene's hash, against the one pinned in bench/scenes/pins.json:");
const waiting = TARGETS.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
const work = async () => {
  for (let target = waiting.shift(); target; target = waiting.shift()) {
    const started = Date.now();
    const { state, detail } = await check(target);
    const took = `${Math.round((Date.now() - started) / 1000)} s`.padStart(6);
    console.log(`${target.label.padEnd(26)}${state.padEnd(9)}${took}  ${detail}`);
    // A target that was asked for by name must run.
    if (state !== "same" && (state !== "not run" || wanted.length > 0)) process.exitCode = 1;
  }
};
await Promise.all(Array.from({ length: availableParallelism() }, work));
