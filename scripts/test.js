// `npm test`. Each `--build PRODUCT` names a product that the chosen tests need, and `--project=node*`
// needs none. The other arguments go to Vitest.

import { provideChromium } from "./chromium.js";
import { buildCores } from "./cores.js";
import { install, runNode } from "./install.js";
import { build, coresOf, SHIPPED } from "./products.js";

const args = process.argv.slice(2);
const named = [];
while (args.includes("--build")) named.push(args.splice(args.indexOf("--build"), 2)[1]);
const isNodeOnly = args.includes("--project=node*");
const products = isNodeOnly ? [] : named.length > 0 ? named : SHIPPED;

install();
// The compilers are processes of their own, so they work while Chromium is being installed.
const cores = buildCores([...new Set(["checked", "light", ...coresOf(products)])]);
if (!isNodeOnly) process.env.CHROMIUM = await provideChromium();
await cores;
await build(products);
runNode("node_modules/vitest/vitest.mjs", ["run", ...args]);
