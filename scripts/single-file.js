// A Vite plugin that folds the site into one page. From file:// a page can fetch nothing.

/** On a server `./` is the front page. On a disc it would be the folder. */
const HOME_LINKS = `addEventListener("click", ({ target }) => {
  const link = target.closest?.('a[href="./"], a[href^="./?"], a[href^="./#"]');
  if (link) link.href = location.pathname + link.search + link.hash;
}, true);`;

/**
 * @param {string} fileName
 * @returns {import("vite").Plugin}
 */
export function singleFile(fileName) {
  return {
    name: "single-file",
    config: () => ({
      build: {
        assetsInlineLimit: () => true,
        chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: { output: { codeSplitting: false, entryFileNames: "page.js" } },
      },
    }),
    resolveId: {
      order: "pre",
      filter: { id: /\?worker$/ },
      handler(id, importer) {
        return this.resolve(`${id}&inline`, importer);
      },
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        /** @param {string} ending */
        const take = (ending) => {
          const name = Object.keys(bundle).find((name) => name.endsWith(ending)) ?? "";
          const file = bundle[name] ?? this.error(`the site has no ${ending} file`);
          delete bundle[name];
          return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
        };
        // Either of these would change where the HTML parser ends the script.
        const code = take("page.js").replace(/<(\/script|!--)/gi, "\\x3C$1");
        const icon = `href="data:image/svg+xml,${encodeURIComponent(take(".svg"))}"`;
        const head = `<style>${take(".css")}</style>
<script>${HOME_LINKS}</script>
<script type="module">${code}</script>
</head>`;
        const source = take(".html")
          .replace(/<script type="module"[^>]*><\/script>|<link rel="stylesheet"[^>]*>/g, "")
          .replace(/href="[^"]*\.svg"/, () => icon)
          .replace("</head>", () => head);
        const left = Object.keys(bundle);
        if (left.length > 0) this.warn(`these files are not in the page: ${left.join(", ")}`);
        this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}
