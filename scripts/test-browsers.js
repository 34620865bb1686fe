// `npm run test:browsers`: plays each game in Firefox and WebKit, and checks its replay in Node.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { install, installIn, runNode } from "./install.js";
import { buildAll } from "./steps.js";

const PROGRAMS = {
  "firefox-esr": "firefox-esr",
  WebKitWebDriver: "webkit2gtk-driver",
  "xvfb-run": "xvfb xauth",
};

const missing = () =>
  Object.entries(PROGRAMS).flatMap(([program, packages]) =>
    spawnSync("which", [program]).status === 0 ? [] : packages,
  );

if (missing().length > 0 && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
  const command = `apt-get update -qq; apt-get install -y -qq --no-install-recommends ${missing().join(" ")}`;
  spawnSync(command, { shell: true, stdio: ["ignore", "ignore", "inherit"] });
}
if (missing().length > 0) {
  console.error(`These tests need the Debian packages ${missing().join(" ")}.`);
  process.exit(1);
}

install();
installIn("tests/other-browsers");
await buildAll();
runNode("node_modules/vitest/vitest.mjs", [
  "run",
  "--mode",
  "other-browsers",
  ...process.argv.slice(2),
]);
