// Debian's packages for any architecture, unpacked into a folder. It needs no root: apt runs on a
// state of its own, and the system's packages stay as they are.

import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ROOT } from "../install.js";

export const FOLDER = join(ROOT, "build/matrix");

/**
 * @param {string} command
 * @param {string[]} args
 */
const run = (command, args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });

/** Debian's name for this machine's architecture. */
export const hostArchitecture = () => run("dpkg", ["--print-architecture"]).trim();

/**
 * Returns a folder that holds a package and all that it depends on, laid out like `/`.
 * @param {string} name
 * @param {string} architecture
 * @param {string[]} [companions] More packages for the same folder.
 */
export function unpack(name, architecture, companions = []) {
  const root = join(FOLDER, `${name}-${architecture}`);
  const stamp = join(root, ".unpacked");
  if (existsSync(stamp)) return root;
  console.error(`Fetching ${name} for ${architecture}…`);
  const archives = `${root}-archives`;
  mkdirSync(join(archives, "partial"), { recursive: true });
  const download = [
    "install",
    "--download-only",
    "--no-install-recommends",
    "--yes",
    name,
    ...companions,
  ];
  run("apt-get", [...privateApt(architecture), `-oDir::Cache::Archives=${archives}`, ...download]);
  for (const file of readdirSync(archives).filter((file) => file.endsWith(".deb"))) {
    run("dpkg", ["-x", join(archives, file), root]);
  }
  rmSync(archives, { recursive: true });
  keepLinksInside(root, root);
  writeFileSync(stamp, "");
  return root;
}

/**
 * Options that show apt a machine with nothing installed, and only Debian's own archive.
 * @param {string} architecture
 */
function privateApt(architecture) {
  const state = join(FOLDER, `apt-${architecture}`);
  const [status, sources] = [join(state, "status"), join(state, "sources.list")];
  const options = Object.entries({
    "APT::Architecture": architecture,
    "APT::Architectures": architecture,
    "Acquire::Languages": "none",
    "Debug::NoLocking": "true",
    "Dir::State": state,
    "Dir::State::Status": status,
    "Dir::Cache": state,
    "Dir::Etc::SourceList": sources,
    "Dir::Etc::SourceParts": "-",
    "Dir::Etc::PreferencesParts": "-",
  }).map(([key, value]) => `-o${key}=${value}`);
  const stamp = join(state, ".updated");
  if (!existsSync(stamp)) {
    mkdirSync(join(state, "lists/partial"), { recursive: true });
    writeFileSync(status, "");
    writeFileSync(sources, `deb [signed-by=${KEYRING}] ${archive()} ${RELEASE} main\n`);
    run("apt-get", [...options, "update", "--error-on=any"]);
    writeFileSync(stamp, "");
  }
  return options;
}

const RELEASE = "bookworm";
const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";

/** The mirror that this machine uses. */
function archive() {
  const targets = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"];
  const mirror = run("apt-get", targets)
    .split("\n")
    .find((address) => address.endsWith("/debian/"));
  if (!mirror) throw new Error("apt knows no mirror of Debian");
  return mirror;
}

/**
 * An absolute link would lead to the system's own files.
 * @param {string} root
 * @param {string} folder
 */
function keepLinksInside(root, folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) keepLinksInside(root, path);
    const target = entry.isSymbolicLink() ? readlinkSync(path) : "";
    if (!target.startsWith("/")) continue;
    rmSync(path);
    symlinkSync(join(root, target), path);
  }
}

/**
 * The folders of the libraries that came with a package.
 * @param {string} root
 */
export function librariesIn(root) {
  const triplet = readdirSync(join(root, "lib")).find((name) => name.includes("-linux-gnu")) ?? "";
  return ["usr/lib", "lib"].map((folder) => join(root, folder, triplet));
}

/**
 * Starts a program on the libraries that came with it, and not on the system's.
 * @param {string} root
 */
export function loaderIn(root) {
  const [usual, basic] = librariesIn(root);
  const loader = readdirSync(basic).find((name) => /^ld.*\.so\.\d$/.test(name)) ?? "ld.so";
  return [join(basic, loader), "--library-path", `${basic}:${usual}`];
}
