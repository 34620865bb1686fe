import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT, runNode } from "./install.js";
import { buildBench } from "./steps.js";

/** The peers have a package of their own, so that nothing else ever installs them. */
function installPeers() {
  const folder = join(ROOT, "bench/peers");
  const stamp = join(folder, "node_modules/.installed-lockfile");
  const lockfile = readFileSync(join(folder, "package-lock.json"), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;
  console.error("Installing the peers…");
  const command = "npm ci --ignore-scripts --no-audit --no-fund";
  const { status } = spawnSync(command, { cwd: folder, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lockfile);
}

const args = process.argv.slice(2);
install();
if (args.includes("--peers")) installPeers();
await buildBench();
runNode("build/bench/run.js", args);
