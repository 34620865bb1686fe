import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) => ({
  test: {
    include: [
      mode === "other-browsers"
        ? "tests/other-browsers/*.test.js"
        : "tests/{node,package,browser}/**/*.test.js",
    ],
    // Limits for a hang, not targets: a slow machine must pass too.
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // Browser tests spend half their time waiting.
    maxWorkers: 3,
    setupFiles: "tests/support/no-window.js",
    // The built package runs as Node would run it for a user.
    server: { deps: { external: [/\/dist\//] } },
  },
}));
