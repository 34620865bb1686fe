// Compiles several builds of the core for one target. They share a process, because loading the
// compiler and warming it up takes longer than a small build. Run by `cores.js`.

import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import asc from "assemblyscript/asc";
import { ROOT } from "./install.js";
import { stamp } from "./stamps.js";

/** @type {{ target: string, jobs: import("./cores.js").Job[] }} */
const { target, jobs } = JSON.parse(process.argv[2]);

for (const { entries, product, flags } of jobs) {
  const sources = [
    "node_modules/assemblyscript/package.json",
    "scripts/cores.js",
    "scripts/compile.js",
  ];
  const { error } = await asc.main(
    [...entries, ...flags, "--target", target, "--exportStart", "initialise", "--outFile", product],
    {
      stderr: process.stderr,
      readFile(name, folder) {
        const path = resolve(ROOT, folder, name);
        try {
          const text = readFileSync(path, "utf8");
          sources.push(relative(ROOT, path));
          return text;
        } catch {
          // The compiler tries several names for each import.
          return null;
        }
      },
    },
  );
  if (error) process.exit(1);
  stamp(product, sources);
}
