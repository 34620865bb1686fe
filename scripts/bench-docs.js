// `npm run bench:docs`: writes the figures of the README and the docs from the shipped results.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT } from "./install.js";
import { importSource } from "./products.js";

install();
/** @type {typeof import("../bench/tools/docs/pages.ts")} */
const { freshPages } = await importSource("bench/tools/docs/pages.ts");
for (const [path, text] of freshPages(ROOT)) writeFileSync(join(ROOT, path), text);
