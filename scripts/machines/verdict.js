import { readFileSync } from "node:fs";

/** @type {Record<string, string>} */
const PINS = JSON.parse(
  readFileSync(new URL("../../bench/scenes/pins.json", import.meta.url), "utf8"),
);

/**
 * @typedef {object} Verdict
 * @property {"same" | "DIFFERS" | "FAILED" | "not run"} state
 * @property {string} detail
 */

/**
 * What the WASI program prints with `--check`, from what it printed with that flag or without.
 * @param {string} output
 */
export function hashLines(output) {
  if (!output.startsWith('{ "version"')) return output;
  /** @type {import("../../bench/scenes/result/file.ts").Result} */
  const { machine, scenes } = JSON.parse(output);
  const build = machine.simd ? "SIMD" : "baseline";
  const lines = scenes.map(({ name, hash }) => JSON.stringify({ name, build, hash }));
  return `${lines.join("\n")}\nfinished\n`;
}

/**
 * Judges what `bench/tools/matrix/scenes.ts` printed, or the WASI program with `--check`.
 * @param {string} output
 * @param {string} trouble What to say if it stopped early and left no reason.
 * @returns {Verdict}
 */
export function judge(output, trouble) {
  const lines = output.trim().split(/\r?\n/);
  const runs = lines.filter((line) => /^\{.*\}$/.test(line)).map((line) => JSON.parse(line));
  const wrong = runs.filter(({ name, hash }) => hash !== PINS[name]);
  if (wrong.length > 0) {
    const each = wrong.map(({ name, build, hash }) => `${name} (${build}) gave ${hash}`);
    return { state: "DIFFERS", detail: each.join("; ") };
  }
  const last = lines[lines.length - 1];
  const builds = [...new Set(runs.map(({ build }) => build))];
  const isWhole = runs.length > 0 && runs.length === builds.length * Object.keys(PINS).length;
  if (last !== "finished" || !isWhole) {
    const reason = last && last !== "finished" && !last.startsWith("{") ? last : trouble;
    // An error of our own means that it did start.
    const hasStarted = runs.length > 0 || reason.startsWith("ArcadeError");
    return { state: hasStarted ? "FAILED" : "not run", detail: reason };
  }
  return {
    state: "same",
    detail: `${runs.length / builds.length} scenes, ${builds.join(" and ")}`,
  };
}
