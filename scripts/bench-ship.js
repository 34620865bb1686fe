// `npm run bench:ship [-- NAME…]`: takes the shipped results afresh, and writes the docs from them.
// A name is an engine, or `peers`. With none it takes them all.

import { runNode } from "./install.js";
import { ENGINES } from "./machines/engines.js";

const PEER_SCENES = ["world-1k", "world-10k", "world-gravity", "world-rocks", "hits-random"];

const names = process.argv.length > 2 ? process.argv.slice(2) : ["peers", ...Object.keys(ENGINES)];
const engines = names.filter((name) => name !== "peers");
if (names.includes("peers")) {
  const out = "bench/tools/peers/result.json";
  runNode("scripts/bench.js", ["--peers", ...PEER_SCENES, "--seconds", "30", "--out", out]);
}
if (engines.length > 0) {
  const length = ["--turns", "2", "--seconds", "22"];
  runNode("scripts/bench-engines.js", [...engines, ...length, "--out", "web/site/bench/results"]);
}
runNode("scripts/bench-docs.js", []);
