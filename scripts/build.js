import { install } from "./install.js";
import { buildAll } from "./steps.js";

// As the `prepare` script it runs inside npm's own install, which has fetched the tools already.
if (!process.argv.includes("--installed")) install();
await buildAll();
