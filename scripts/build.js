// `npm run build [-- PRODUCT…]`: all that the package holds, or only the products that are named.

import { parseArgs } from "node:util";
import { install } from "./install.js";
import { shipWasi } from "./machines/wasi.js";
import { build, SHIPPED } from "./products.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { prepare: { type: "boolean" } },
});
// `prepare` also runs inside npm's own install, which has just fetched the tools.
if (!["install", "ci"].includes(process.env.npm_command ?? "")) install();
await build(positionals.length > 0 ? positionals : SHIPPED);
// Only a package needs the WASI program, which takes as long to compile as the rest.
if (values.prepare) await shipWasi();
