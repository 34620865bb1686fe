import { defineConfig } from "vitest/config";
import { FROM_SOURCE } from "./scripts/from-source.js";

/**
 * The tests of one folder of `tests/`.
 * @param {string} name
 * @param {import("vite").Alias[]} alias
 * @returns {import("vitest/config").TestProjectConfiguration}
 */
const project = (name, alias) => ({
  extends: true,
  resolve: { alias },
  test: { name, include: [`tests/${name}/**/*.test.js`] },
});

export default defineConfig(({ mode }) => ({
  test: {
    projects:
      mode === "other-browsers"
        ? [project("other-browsers", [])]
        : [project("node", FROM_SOURCE), project("package", []), project("browser", FROM_SOURCE)],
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
