// The package's entries, read from `exports` in package.json. The path of an entry's types names its
// source, and the path of its code names its bundle.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "./install.js";

/** @type {{ exports: Record<string, string | { types: string, node?: string, default: string }> }} */
const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const ENTRIES = Object.values(exports)
  .filter((entry) => typeof entry === "object")
  .map((entry) => ({
    ...entry,
    source: entry.types.slice("./dist/types/".length, -".d.ts".length),
  }));

export const ENTRY_SOURCES = ENTRIES.map(({ source }) => `${source}.ts`);

/**
 * The source of each bundle, by the bundle's name. An entry that adds only types shares the bundle
 * of an earlier one. An entry's code for Node is in `NAME.node.ts`.
 * @type {Record<string, string>}
 */
export const ENTRY_BUNDLES = {};
for (const entry of ENTRIES) {
  ENTRY_BUNDLES[basename(entry.default, ".js")] ??= `${entry.source}.ts`;
  if (entry.node) ENTRY_BUNDLES[basename(entry.node, ".js")] = `${entry.source}.node.ts`;
}

/** For our own code that imports the package by name, as a cartridge does. */
export const ENTRY_ALIASES = Object.entries(ENTRY_BUNDLES).map(([name, source]) => ({
  find: `phosphor-arcade/${name}`,
  replacement: join(ROOT, source),
}));
