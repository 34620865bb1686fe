// Somebody else's project, outside the checkout, with the package installed in it.

import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, inject } from "vitest";
import { ROOT } from "../support/command.js";

export const PROJECT = realpathSync(mkdtempSync(join(tmpdir(), "phosphor-arcade-")));
export const INSTALLED = join(PROJECT, "node_modules/phosphor-arcade");
afterAll(() => rmSync(PROJECT, { recursive: true }));

export const npm = (words, cwd = PROJECT) =>
  execSync(`npm ${words}`, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

function install() {
  // An install from git builds the last commit afresh. It is slow, so it is asked for by name.
  const source =
    process.env.INSTALL_FROM === "git"
      ? `git+${pathToFileURL(ROOT)}`
      : `./${npm(`pack --silent --ignore-scripts --pack-destination "${PROJECT}"`, ROOT)}`;
  writeFileSync(join(PROJECT, "package.json"), '{ "private": true, "type": "module" }');
  npm(`install --prefer-offline --no-audit --no-fund "${source}"`);
}

// Packing and installing take seconds, so the first file to do them leaves a copy for the others.
const READY = join(inject("sharedFolder"), "project");
const copy = (from, to) => cpSync(from, to, { recursive: true, verbatimSymlinks: true });
if (existsSync(READY)) {
  copy(READY, PROJECT);
} else {
  install();
  const draft = mkdtempSync(`${READY}-`);
  copy(PROJECT, draft);
  try {
    renameSync(draft, READY);
  } catch {
    // Another file got there first.
  }
}
