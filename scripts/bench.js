// `npm run bench`, and with `--tool NAME` first, one of the other programs in bench/tools/.

import { install, installIn, runNode } from "./install.js";
import { build } from "./products.js";

const args = process.argv.slice(2);
const [, tool = "run"] = args[0] === "--tool" ? args.splice(0, 2) : [];
install();
// The peers have a package of their own, so that nothing else ever installs them.
if (args.includes("--peers")) installIn("bench/tools/peers");
await build(tool === "gate" ? ["bench", "package"] : ["bench"]);
runNode(`build/bench/${tool}.js`, args);
if (tool === "run" && args.length === 0) runNode("scripts/round-trip.js", []);
