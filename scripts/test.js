// `npm test`. Each `--build PRODUCT` names a product that the chosen tests need, and `--project=node*`
// needs none. The other arguments go to Vitest.

import { provideChromium } from "./chromium.js";
import { buildCores } from "./cores.js";
import { install, runNode } from "./install.js";
import { build, SHIPPED } from "./products.js";

const args = process.argv.slice(2);
const named = [];
while (args.includes("--build")) named.push(args.splice(args.indexOf("--build"), 2)[1]);
const isNodeOnly = args.includes("--project=node*");

install();
await buildCores(["checked", "light"]);
if (!isNodeOnly) {
  process.env.CHROMIUM = await provideChromium();
  await build(named.length > 0 ? named : SHIPPED);
}
runNode("node_modules/vitest/vitest.mjs", ["run", ...args]);
