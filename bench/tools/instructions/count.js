// Counts one scene on one emulated CPU.

import { execFile } from "node:child_process";
import { basename, dirname } from "node:path";
import { promisify } from "node:util";

/** Every number of calls has as many digits, so that reading it costs the same. */
const DIGITS = 7;

/**
 * @typedef {object} Machine
 * @property {string[]} emulator The command that starts QEMU with our plugin.
 * @property {string} program
 */

/**
 * The instructions in `calls` calls of a scene. It takes the difference between a run with those
 * calls and a run with none, so that starting, setting up and reading the hash all cancel.
 * @param {Machine} machine
 * @param {string} scene
 * @param {number} calls
 */
export async function countCalls(machine, scene, calls) {
  const none = await run(machine, scene, 0);
  const { hash, unit, units, instructions } = await run(machine, scene, calls);
  return { hash, unit, units, instructions: instructions - none.instructions };
}

/**
 * Rejects if the scene's hash is not the pinned one, since the program then fails.
 * @param {Machine} machine
 * @param {string} scene
 * @param {number} calls
 * @returns {Promise<{ hash: string, unit: string, units: number, instructions: number }>}
 */
async function run({ emulator: [file, ...flags], program }, scene, calls) {
  const args = [basename(program), scene, "--calls", `${calls}`.padStart(DIGITS, "0")];
  // A path or an environment would move the stack, and `memcpy` works by alignment.
  const options = { cwd: dirname(program), env: {} };
  const { stdout, stderr } = await promisify(execFile)(file, [...flags, ...args], options);
  const count = /^instructions (\d+)$/m.exec(stderr);
  if (!count) throw new Error(`QEMU's plugin counted nothing: ${stderr}`);
  return { ...JSON.parse(stdout.split("\n")[0]), instructions: Number(count[1]) };
}
