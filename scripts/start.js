import { install } from "./install.js";
import { buildAll } from "./steps.js";

install();
await buildAll();
// The command reads this process's arguments, so `npm start -- --host` reaches it.
await import(new URL("../dist/cli.js", import.meta.url).href);
