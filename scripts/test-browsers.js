// `npm run test:browsers`: plays each game and makes the main journeys, in Firefox and WebKit.

import { spawnSync } from "node:child_process";
import { install, installIn, installWithApt, runNode } from "./install.js";
import { build, SHIPPED } from "./products.js";

const PROGRAMS = {
  "firefox-esr": "firefox-esr",
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb xauth",
};

const missing = () =>
  Object.entries(PROGRAMS).flatMap(([program, packages]) =>
    spawnSync("which", [program]).status === 0 ? [] : packages,
  );

installWithApt(missing());
if (missing().length > 0) {
  console.error(`These tests need the Debian packages ${missing().join(" ")}.`);
  process.exit(1);
}

install();
installIn("tests/other-browsers");
await build(SHIPPED);
runNode("node_modules/vitest/vitest.mjs", [
  "run",
  "--mode",
  "other-browsers",
  "--no-file-parallelism",
  ...process.argv.slice(2),
]);
