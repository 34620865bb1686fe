import { install } from "./install.js";
import { build, SHIPPED } from "./products.js";

install();
await build(SHIPPED);
// The command reads this process's arguments, so `npm start -- --host` reaches it.
await import(new URL("../dist/cli.js", import.meta.url).href);
