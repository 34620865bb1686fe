// Runs before any dependency exists, so it imports only what Node has.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * Why the tools cannot run on this Node, if they cannot. The range is Vite's.
 * @param {string} version
 */
export function refusalOf(version) {
  const [major, minor] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)
    return undefined;
  return `This is Node ${version}. Building Phosphor Arcade needs Node 20.19 or a later 20, or 22.12 or later: see https://nodejs.org/en/download.`;
}

/** Installs the dependencies if they are absent, or were for another lockfile or another Node. */
export function install() {
  installIn(".");
}

/** @param {string} folder One that has a lockfile, from the project's root. */
export function installIn(folder) {
  const refusal = refusalOf(process.versions.node);
  if (refusal) {
    console.error(refusal);
    process.exit(1);
  }
  const cwd = join(ROOT, folder);
  const stamp = join(cwd, "node_modules", ".installed-lockfile");
  const wanted = createHash("sha256")
    .update(readFileSync(join(cwd, "package-lock.json")))
    // npm leaves out the native parts that are not for this Node, and says nothing.
    .update([process.versions.node, process.platform, process.arch].join())
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  console.error("Installing dependencies…");
  // A plain `npm install` would run `prepare`, which is there for installs from a git URL.
  const { status } = spawnSync(
    "npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund",
    {
      cwd,
      shell: true,
      stdio: ["ignore", 2, 2],
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, wanted);
}

/**
 * Runs a script with Node, and exits if it fails.
 * @param {string} script A path from the project's root.
 * @param {string[]} args
 * @param {string[]} [flags] For Node itself.
 */
export function runNode(script, args, flags = []) {
  const { status } = spawnSync(process.execPath, [...flags, join(ROOT, script), ...args], {
    cwd: ROOT,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

export const onDebian = existsSync("/etc/debian_version");

/**
 * Does nothing unless this is root on Debian.
 * @param {string[]} packages
 */
export function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !onDebian || packages.length === 0) return;
  console.error(`Installing ${packages.join(", ")} with apt…`);
  const install = `apt-get install -y -qq --no-install-recommends ${packages.join(" ")}`;
  spawnSync(`apt-get update -qq; ${install}`, {
    shell: true,
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
