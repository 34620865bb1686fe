import { join } from "node:path";
import { VitePWA } from "vite-plugin-pwa";
import { earlyFetch } from "./early-fetch.js";
import { ENTRY_ALIASES } from "./entries.js";
import { ROOT } from "./install.js";
import { BROWSER_TARGETS, IN_WORDS } from "./oldest-browsers.js";
import { singleFile } from "./single-file.js";

/** Where the site will stand. Some chat programs show a preview only from a whole address. */
const SITE_URL = `${(process.env.SITE_URL ?? ".").replace(/\/$/, "")}/`;

/** All that every page starts with is one file, which is smaller and sooner there than thirty. */
const START = { name: "start", tags: /** @type {["$initial"]} */ (["$initial"]), priority: 1 };

/**
 * The small modules that several games need are one file too. Over HTTP/1.1 a browser asks for only
 * six files at a time, so each six more cost a round trip.
 */
const SHARED_BY_GAMES = {
  name: "games",
  test: /[\\/](games[\\/](court|guide|pips|arcade-(show|words))|tube[\\/](backdrop|effects)|play[\\/]path|first-level|names-in)\.ts$/,
};

/** Relative addresses let the site stand under any path. */
const PAGES = { root: join(ROOT, "web/site"), base: "./", resolve: { alias: ENTRY_ALIASES } };

/** @type {import("vite").UserConfig} */
export const SITE = {
  ...PAGES,
  plugins: [oldestBrowsers(), earlyFetch(), offline()],
  build: {
    outDir: join(ROOT, "dist/site"),
    emptyOutDir: true,
    license: { fileName: "LICENSES.md" },
    // scripts/early-fetch.js asks for a game's chunks together. The rest come from the offline copy.
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: { groups: [START, SHARED_BY_GAMES] } } },
  },
};

/**
 * The same pages as one file, which opens from a disc.
 * @type {import("vite").UserConfig}
 */
export const SINGLE_FILE = {
  ...PAGES,
  publicDir: false,
  plugins: [oldestBrowsers(), singleFile("phosphor-arcade.html")],
  build: { outDir: join(ROOT, "dist"), emptyOutDir: false },
};

/**
 * Builds for them, and names them in the page's notice.
 * @returns {import("vite").Plugin}
 */
export function oldestBrowsers() {
  return {
    name: "oldest-browsers",
    config: () => ({
      build: { ...BROWSER_TARGETS, rolldownOptions: { checks: { bundlerTimings: false } } },
    }),
    transformIndexHtml: (html) => html.replaceAll("{oldest}", IN_WORDS).replace("{site}", SITE_URL),
  };
}

function offline() {
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: "Phosphor Arcade",
      short_name: "Phosphor",
      description: "Arcade games on a glowing vector tube.",
      display: "standalone",
      background_color: "#080c0e",
      theme_color: "#080c0e",
      icons: [192, 512].map((size) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: "image/png",
        purpose: "any maskable",
      })),
    },
    workbox: {
      globPatterns: ["**/*.{html,js,css,wasm,svg}"],
      ignoreURLParametersMatching: [/./],
      inlineWorkboxRuntime: true,
      importScripts: ["newest-release.js"],
      // Files are cached in this order, and newest-release.js takes a page as proof of its assets.
      manifestTransforms: [
        (files) => ({
          manifest: [false, true].flatMap((isPage) =>
            files.filter(({ url }) => url.endsWith(".html") === isPage),
          ),
        }),
      ],
      // The page that installed it has only its own files to ask for, so it can be taken at once.
      clientsClaim: true,
      navigateFallback: null,
    },
  });
}
