import { defineConfig } from "vitest/config";
import { FROM_SOURCE } from "./scripts/from-source.js";

/** These replace globals such as `location` and the clock, so each file needs its modules afresh. */
const WITH_STAND_INS = [
  "tests/node/{bench,cartridge,storage,web,workshop}/**/*.test.js",
  "tests/node/shotblast/replays.test.js",
];

/**
 * Unless `isolate` is set, the files share their modules, and so one engine and one Chromium.
 * @param {string} name
 * @param {import("vite").Alias[]} alias
 * @param {import("vitest/node").ProjectConfig} [test]
 * @returns {import("vitest/config").TestProjectConfiguration}
 */
const project = (name, alias, test) => ({
  extends: true,
  resolve: { alias },
  test: { name, include: [`tests/${name}/**/*.test.js`], isolate: false, ...test },
});

const PROJECTS = [
  project("node", FROM_SOURCE, { exclude: WITH_STAND_INS }),
  project("node-isolated", FROM_SOURCE, { include: WITH_STAND_INS, isolate: true }),
  project("package", [], { isolate: true, globalSetup: "tests/package/shared-folder.js" }),
  project("browser", FROM_SOURCE),
];

export default defineConfig(({ mode }) => ({
  test: {
    projects:
      mode === "other-browsers" ? [project("other-browsers", [], { isolate: true })] : PROJECTS,
    // Limits for a hang, not targets: a slow machine must pass too.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // Browser tests spend half their time waiting.
    maxWorkers: 3,
    // The built package runs as Node would run it for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
}));
