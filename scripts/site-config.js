import { defaultClientConditions } from "vite";

/**
 * @param {(path: string) => string} local
 * @param {string[]} target
 * @returns {import("vite").UserConfig}
 */
export function siteConfig(local, target) {
  return {
    root: local("web/site"),
    // Relative addresses let the site stand under any path.
    base: "./",
    // `site` picks the fetched wasm and the worker file from the `imports` of package.json.
    resolve: { conditions: ["site", ...defaultClientConditions] },
    build: {
      target,
      outDir: local("dist/site"),
      emptyOutDir: true,
      license: { fileName: "LICENSES.md" },
      modulePreload: { polyfill: false },
    },
  };
}
