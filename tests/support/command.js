import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ROOT } from "../../scripts/install.js";

export { ROOT };

const CLI = join(ROOT, "dist/cli.js");

export const node = (...args) => spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" });

export const command = (...args) => node(CLI, ...args);

/** Starts the server for this test, and returns the address that it prints. */
export function serve(...args) {
  const server = spawn(process.execPath, [CLI, ...args]);
  onTestFinished(() => server.kill());
  return new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => resolve(/http:\S+/.exec(text)[0]));
    server.stderr.on("data", (text) => reject(new Error(text)));
  });
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "phosphor-arcade-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
