// A maker's page, project and server, with the packed package, outside the checkout.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { arcadeOn } from "../support/arcade.js";
import { ROOT } from "../support/command.js";
import { host, startOn, visit } from "./hosts.js";
import { INSTALLED, PROJECT } from "./project.js";

const GUIDE = readFileSync(join(ROOT, "docs/cartridges.md"), "utf8");
const BLOCKS = Array.from(GUIDE.matchAll(/```js\n(.*?)```/gs), ([, code]) => code);
const blockWith = (text) => BLOCKS.find((code) => code.includes(text));
const inProject = (...path) => join(PROJECT, ...path);
const node = (...args) => execFileSync(process.execPath, args, { cwd: PROJECT, encoding: "utf8" });

const FILES = {
  "drip.js": blockWith("export default defineGame"),
  "main.js": blockWith("// main.js"),
  "worker.js": blockWith("// worker.js"),
  "index.html": '<!doctype html><title>Drip</title><script type="module" src="./main.js"></script>',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(inProject(name), text);

const BUNDLERS = {
  vite: (outDir) =>
    vite.build({ root: PROJECT, configFile: false, logLevel: "error", build: { outDir } }),
  async webpack(path) {
    const config = { mode: "production", optimization: { minimize: false }, output: { path } };
    const stats = await promisify(webpack)({ ...config, entry: inProject("main.js") });
    expect(stats.compilation.errors).toEqual([]);
  },
  esbuild: (outdir) =>
    esbuild.build({
      entryPoints: ["main.js", "worker.js"].map((name) => inProject(name)),
      ...{ bundle: true, format: "esm", outdir },
    }),
};

async function scoresInAWorker(page) {
  const arcade = await startOn(page);
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
  expect(await arcade.count("workers")).toBe(1);
}

test.each(Object.keys(BUNDLERS))(
  "the guide's game plays under %s, which ships none of our games",
  async (bundler) => {
    const folder = inProject(bundler);
    mkdirSync(folder);
    cpSync(inProject("index.html"), join(folder, "index.html"));
    await BUNDLERS[bundler](folder);
    await scoresInAWorker(await visit(await host(folder), { pace: 4 }));
    const code = readdirSync(folder, { recursive: true })
      .filter((name) => name.endsWith(".js"))
      .map((name) => readFileSync(join(folder, name), "utf8"))
      .join();
    const stage = readFileSync(join(ROOT, "common/games/blockbuster/stages/stage0"), "utf8");
    const whole = readFileSync(join(ROOT, "build/cores/whole/packed.json"), "utf8");
    // A view, a level, a file reader and the core that has their rules.
    const ours = [
      "The fasteners have worked loose",
      stage.split("\n")[0],
      "MV - CPC",
      whole.slice(-200, -100),
    ];
    expect(ours.filter((text) => code.includes(text))).toEqual([]);
  },
);

test("the guide's game plays from the script tag, with a worker", async () => {
  const folder = inProject("tag");
  cpSync(join(INSTALLED, "dist/phosphor-arcade.js"), join(folder, "phosphor-arcade.js"));
  const classic = FILES["drip.js"]
    .replace(/import (\{.*\}) from .*/, "const $1 = PhosphorArcade;")
    .replace("export default", "const drip =");
  writeFileSync(join(folder, "drip.js"), classic);
  writeFileSync(
    join(folder, "worker.js"),
    'importScripts("phosphor-arcade.js", "drip.js"); PhosphorArcade.serveGames([drip]);',
  );
  const page = `<body><script src="phosphor-arcade.js"></script><script src="drip.js"></script><script>
    PhosphorArcade.mount(document.body, { game: drip, createWorker: () => new Worker("worker.js") });
    </script>`;
  await scoresInAWorker(await visit(await host(folder, { page }), { pace: 4 }));
});

test("in Node, the guide's game runs directly and in a worker, and a stuck worker is stopped", () => {
  writeFileSync(inProject("direct.js"), blockWith("loadEngine"));
  expect(node("direct.js")).toMatch(/\} [1-9]\n$/);
  writeFileSync(
    inProject("stuck.js"),
    `import { serveGames } from "phosphor-arcade/game";
    import drip from "./drip.js";
    serveGames([drip, { ...drip, name: "stuck", tick() { for (;;); } }]);`,
  );
  writeFileSync(
    inProject("server.js"),
    `import { Worker } from "node:worker_threads";
    import { connect } from "phosphor-arcade/worker";
    const engine = await connect({ createWorker: () => new Worker("./stuck.js") });
    const game = await engine.start({ game: "drip", seed: 7 });
    await game.autoplay(600);
    const verdict = await engine.verify(await game.replay(), { expect: { seed: 7 } });
    const stuck = await engine.start({ game: "stuck", seed: 1 });
    console.log(verdict.tick, await stuck.step({}).catch(({ code }) => code));`,
  );
  expect(node("server.js")).toBe("600 game-stuck\n");
});

test("new writes a project that passes its test, plays, and keeps its place through a change", async () => {
  const folder = inProject("Peg Fall");
  node(join(INSTALLED, "dist/cli.js"), "new", folder);
  expect(() => node(join(INSTALLED, "dist/cli.js"), "new", folder)).toThrow("it is not empty");
  const options = { cwd: folder, encoding: "utf8", shell: true };
  const { stdout, stderr } = spawnSync("npm test --prefer-offline", options);
  expect(stdout + stderr).toContain('"game":"peg-fall","version":1,"deterministic":true');

  const server = spawn(
    "npm",
    ["start", "--prefer-offline", "--", "--port", "0", "--host", "127.0.0.1"],
    {
      cwd: folder,
      detached: true,
      env: { ...process.env, NO_COLOR: "1" },
    },
  );
  onTestFinished(() => process.kill(-server.pid));
  let printed = "";
  server.stdout.on("data", (text) => (printed += text));
  await expect.poll(() => printed).toMatch(/http:\S+\s/);
  const page = await visit(/http:\S+/.exec(printed)[0], { pace: 2 });
  const arcade = await startOn(page);
  await page.keyboard.press("Space");
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
  await page.keyboard.press("p");
  await arcade.until({ paused: true });
  const before = await arcade.status();

  const source = join(folder, "src/game.ts");
  const text = readFileSync(source, "utf8");
  const save = async (points) => {
    const reloaded = page.waitForEvent("load");
    writeFileSync(source, text.replace("addScore(10)", `addScore(${points})`));
    await reloaded;
  };
  await save("missing");
  await expect
    .poll(() => arcadeOn(page).element.getByRole("alert").textContent())
    .toMatch(/peg-fall\.tick threw at tick \d+: missing is not defined/);
  await save(70);
  await arcade.until({ ...before, score: before.score * 7 });
});
