// Which folder may import which. `npm run lint` hands this to dependency-cruiser.

/**
 * In each folder, a part may import the parts before it and none after. Parts that share a line may
 * import each other, but not in a circle. A part that is not listed is an error.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  assembly: ["core", "physics", "court", "games", "light"],
  common: ["base", "drawing", "formats", "engine", "games", "cartridge"],
  worker: ["core", "kernels", "engine", "client", "cartridge", "entries"],
  web: [
    "kit",
    "tube|sound|input|case|storage",
    "play",
    "page",
    "challenge|ending|share|menu|files|library|replay|workshop",
    "games|cartridge",
    "element",
    "site",
    "languages",
  ],
  bench: ["scenes", "node", "wasi", "tools"],
};

/**
 * @param {string} name
 * @param {string} path
 * @param {{ path?: string, pathNot?: string }} to
 * @param {string[]} [except]
 * @returns {import("dependency-cruiser").IForbiddenRuleType}
 */
function forbid(name, path, to, except) {
  return { name, severity: "error", from: { path, ...(except && { pathNot: except }) }, to };
}

const directions = Object.entries(LAYERS).flatMap(([top, layers]) => [
  ...layers.map((layer, at) =>
    forbid(`${top}-points-one-way`, `^${top}/(${layer})/`, {
      path: `^${top}/`,
      pathNot: `^${top}/(${layers.slice(0, at + 1).join("|")})/`,
    }),
  ),
  forbid(`${top}-has-no-such-layer`, `^${top}/(?!(${layers.join("|")})/)[^/]+/`, {}),
]);

/** @type {import("dependency-cruiser").IConfiguration} */
export default {
  forbidden: [
    ...directions,
    forbid("the-core-knows-no-host", "^assembly/", { pathNot: "^assembly/" }),
    forbid("common-code-knows-no-thread", "^common/", { path: "^(worker|web|cli|bench)/" }),
    forbid("the-worker-knows-no-page", "^worker/", { path: "^(web|cli|bench)/" }),
    forbid("the-element-ships-alone", "^web/(?!site/)", { path: "^(cli|bench)/" }),
    forbid("this-runs-without-a-page", "^(cli|bench/scenes|bench/node)/", { path: "^web/" }),
    forbid("the-benchmark-knows-no-command", "^bench/", { path: "^cli/" }),
    forbid("the-command-ships-without-tools", "^cli/", { path: "^bench/tools/" }, ["/with-tools"]),
    // The WASI program is AssemblyScript, and is compiled together with the core.
    forbid("hosts-read-only-contracts", "^(?!assembly/|bench/wasi/)", {
      path: "^assembly/",
      pathNot: "/contract[.]ts$",
    }),
    forbid("a-game-knows-no-other", "^(?:assembly|common|web)/games/([^/]+)/", {
      path: "^(assembly|common|web)/games/[^/]+/",
      pathNot: "/games/$1/",
    }),
    forbid(
      "shared-code-knows-no-game",
      "^(assembly|common|worker|web|cli)/",
      { path: "/games/[^/]+/", pathNot: "^build/" },
      [
        "/games/[^/]+/",
        "/games/(list|workshops|word-keys)[.]ts$",
        "^worker/entries/",
        "^web/site/bench/",
        "^web/languages/",
      ],
    ),
    {
      // Imports of types count, and so do those that are made later.
      name: "no-circle-of-files",
      severity: "error",
      from: {},
      to: { circular: true },
    },
    {
      name: "no-circle-of-folders",
      severity: "error",
      scope: "folder",
      from: { path: "/" },
      to: { circular: true },
    },
  ],
  options: {
    parser: "swc",
    exclude: "node_modules|^build/",
    enhancedResolveOptions: { conditionNames: ["import", "default"], extensions: [".ts", ".js"] },
  },
};
