// The docs' measured figures stand between markers, and are written from the shipped results.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readResult } from "../../scenes/result/file.ts";
import { type Shipped, sectionsOf } from "./sections.ts";

const PAGES = ["README.md", "docs/performance.md"];
const RESULTS = "web/site/bench/results";
const PEERS = "bench/tools/peers/result.json";
const MARKED = /(<!-- figures: ([\w-]+) -->\n)[\s\S]*?(<!-- end of figures -->)/g;

/** What each page should hold, by its path from `root`. */
export function freshPages(root: string): Map<string, string> {
  const read = (path: string): string => readFileSync(join(root, path), "utf8");
  const shipped: Shipped = {
    engines: readdirSync(join(root, RESULTS)).map((file) => readResult(read(join(RESULTS, file)))),
    node: readResult(read(join(RESULTS, "node.json"))),
    peers: readResult(read(PEERS)),
  };
  const sections = sectionsOf(shipped);
  const fill = (_: string, start: string, name: string, end: string): string => {
    if (!sections[name]) throw new Error(`there are no figures named "${name}"`);
    return `${start}\n${sections[name].map(wrapped).join("\n\n")}\n\n${end}`;
  };
  return new Map(PAGES.map((path) => [path, read(path).replace(MARKED, fill)]));
}

function wrapped(block: string): string {
  if (block.startsWith("|")) return block;
  return block
    .replace(/\s+/g, " ")
    .replace(/(.{1,100})(?: |$)/g, "$1\n")
    .trim();
}
