// `npm run build:wasi [-- simd | baseline]`: the benchmark as a WASI program, in build/wasi/.

import { BUILDS } from "./cores.js";
import { install } from "./install.js";
import { buildWasi } from "./machines/wasi.js";

const wanted = process.argv.slice(2);
if (!wanted.every((build) => BUILDS.includes(build))) {
  console.error(`build:wasi: the builds are ${BUILDS.join(" and ")}`);
  process.exit(1);
}
install();
await buildWasi(wanted.length > 0 ? wanted : BUILDS);
