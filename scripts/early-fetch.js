// A game's page needs that game's code, worker and wasm. Left to the page's script, they would be
// asked for only when it had arrived and run, while the line stood idle. So the HTML asks for them.

import { GAMES, wasmOf } from "./cores.js";

/** @typedef {import("vite").Rolldown.OutputBundle} Bundle */

/** The bundle does not say what a worker was made from, so it is found by its name. */
const WORKER_FILES = "assets/thread-[name]-[hash].js";

/**
 * In syntax for any browser. The worker and the wasm are the largest, so they are asked for first.
 * worker/entries/site.ts takes the worker over.
 */
const SCRIPT = `(function (games) {
  var name = (/[?&]game=([a-z]+)/.exec(location.search) || [])[1], game = games[name];
  if (!game || !game.code || !window.Worker) return;
  var early = window.earlyWorkers = {};
  (early[name] = new Worker(game.worker)).onerror = function () { delete early[name]; return false; };
  [game.wasm].concat(game.code).forEach(function (href) {
    var link = document.createElement("link");
    if (href === game.wasm) link.as = "fetch";
    link.rel = href === game.wasm ? "preload" : "modulepreload";
    link.crossOrigin = "";
    link.href = href;
    document.head.appendChild(link);
  });
})`.replace(/\n */g, "");

/** @returns {import("vite").Plugin} */
export function earlyFetch() {
  return {
    name: "early-fetch",
    apply: "build",
    config: () => ({ worker: { rolldownOptions: { output: { entryFileNames: WORKER_FILES } } } }),
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        const games = Object.fromEntries(GAMES.map((game) => [game, filesOf(game, bundle)]));
        // A script that came after the style sheet would wait for it.
        const script = `<script>${SCRIPT}(${JSON.stringify(games)})</script>`;
        return html.replace(/(?=<link rel="stylesheet")/, () => script).replace(/^\s+/gm, "");
      },
    },
  };
}

/** @param {string} game @param {Bundle} bundle */
function filesOf(game, bundle) {
  /** @param {string} source */
  const madeFrom = (source) => {
    const file = Object.values(bundle).find((file) =>
      (file.type === "chunk" ? file.moduleIds : file.originalFileNames).some((path) =>
        path.replaceAll("\\", "/").endsWith(source),
      ),
    );
    if (!file) throw new Error(`the site has no file made from ${source}`);
    return file.fileName;
  };
  /** @param {string} name */
  const chunk = (name) => /** @type {import("vite").Rolldown.OutputChunk} */ (bundle[name]);
  const code = new Set([madeFrom(`web/games/${game}/view.ts`)]);
  for (const name of code) {
    for (const imported of chunk(name).imports) if (!chunk(imported).isEntry) code.add(imported);
  }
  return {
    code: [...code],
    worker: Object.keys(bundle).find((name) => name.startsWith(`assets/thread-${game}-`)),
    wasm: madeFrom(wasmOf(`games/${game}`, "simd")),
  };
}
