import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { GAME_NAMES } from "phosphor-arcade/engine";
import { publint } from "publint";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.js";
import { engine } from "../support/play.js";
import { INSTALLED, npm, PROJECT } from "./project.js";

const TSC = join(ROOT, "node_modules/typescript/bin/tsc");
const manifest = JSON.parse(readFileSync(join(INSTALLED, "package.json")));

function node(...args) {
  const options = { cwd: PROJECT, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  return { status, said: (stdout + stderr).trim() };
}

function pilotsHash() {
  const game = engine.start({ game: "swarf", seed: 5 });
  game.autoplay(300);
  return game.hash();
}

test("publint has nothing to say, and nothing else is installed", async () => {
  expect((await publint({ pkgDir: INSTALLED, pack: false })).messages).toEqual([]);
  const installed = readdirSync(join(PROJECT, "node_modules")).filter((it) => it[0] !== ".");
  expect(installed).toEqual(["phosphor-arcade"]);
});

test("every entry can be imported in bare Node", () => {
  const entries = Object.entries(manifest.exports).filter(([, entry]) => entry.types);
  expect(entries.map(([name]) => name)).toEqual(expect.arrayContaining([".", "./tube"]));
  const imports = entries.map(([name]) => `import "phosphor-arcade${name.slice(1)}";`);
  expect(node("--input-type=module", "-e", imports.join(""))).toEqual({ status: 0, said: "" });
});

test("the engine, the worker and the command play the same game", () => {
  const script = `import { loadEngine } from "phosphor-arcade/engine";
    import { connect } from "phosphor-arcade/worker";
    for (const engine of [await loadEngine(), await connect()]) {
      const game = await engine.start({ game: "swarf", seed: 5 });
      await game.autoplay(300);
      console.log(await game.hash());
    }`;
  const hash = pilotsHash();
  expect(node("--input-type=module", "-e", script).said).toBe(`${hash}\n${hash}`);
  const printed = npm("exec --no -- phosphor-arcade run swarf --seed 5 --ticks 300");
  expect(JSON.parse(printed).hash).toBe(hash);
});

test("the world alone gives the engine's result, on the calling thread and in a worker", () => {
  const options = { columns: 4, rows: 1, cellWidth: 10, cellHeight: 8 };
  const script = `import { connect, loadEngine } from "phosphor-arcade/world";
    for (const engine of [await loadEngine(), await connect(), await connect({ simd: false })]) {
      const world = await engine.createWorld(${JSON.stringify(options)});
      await world.step(5, { add: Float32Array.of(5, 4, 4, 1) });
      const hash = await world.hash();
      await engine.close();
      console.log(hash, "start" in engine, await (async () => world.hash())().catch((it) => it.code));
    }`;
  const world = engine.createWorld(options);
  world.step(5, { add: Float32Array.of(5, 4, 4, 1) });
  const lines = node("--input-type=module", "-e", script).said.split("\n");
  expect(lines).toEqual(Array(3).fill(`${world.hash()} false closed`));
});

test.each([
  ["consumer.ts", "nodenext", "es2022"],
  ["consumer-dom.ts", "preserve", "es2022,dom"],
  ["release-1.ts", "preserve", "es2022,dom"],
])("the types are complete for %s", (file, module, lib) => {
  copyFileSync(new URL(file, import.meta.url), join(PROJECT, file));
  const flags = `--noEmit --strict --target es2022 --module ${module} --lib ${lib}`.split(" ");
  expect(node(TSC, ...flags, file)).toEqual({ status: 0, said: "" });
});

test("editors complete the tag, in JSX and from the manifest", () => {
  const file = "consumer-react.tsx";
  copyFileSync(new URL(file, import.meta.url), join(PROJECT, file));
  symlinkSync(join(ROOT, "node_modules/@types"), join(PROJECT, "node_modules/@types"), "junction");
  const flags = "--noEmit --strict --module preserve --jsx react-jsx --skipLibCheck".split(" ");
  expect(node(TSC, ...flags, file)).toEqual({ status: 0, said: "" });

  const { modules } = JSON.parse(readFileSync(join(INSTALLED, manifest.customElements)));
  const [{ tagName, attributes, events }] = modules[0].declarations;
  const game = attributes.find(({ name }) => name === "game");
  expect([tagName, game.type.text.split(" | ").map(JSON.parse)]).toEqual([
    "phosphor-arcade",
    GAME_NAMES,
  ]);
  expect(events.map(({ name }) => name)).toContain("arcade-over");
});

// The aim is 300 KB, which it misses. This ceiling only catches accidents.
test("the script tag's build is at most 425 KB gzipped", () => {
  const script = readFileSync(join(INSTALLED, manifest.unpkg));
  expect(gzipSync(script).length).toBeLessThanOrEqual(425_000);
});

test("the worker's entry brings none of the page's code", async () => {
  const bundle = async (entry) => {
    const stdin = { contents: `export * from "${entry}"`, resolveDir: PROJECT };
    const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
    return outputFiles[0].text;
  };
  const ofThePage = /customElements|localStorage|OffscreenCanvas|AudioContext/;
  expect(await bundle("phosphor-arcade")).toMatch(ofThePage);
  expect(ofThePage.exec(await bundle("phosphor-arcade/worker"))?.[0]).toBeUndefined();
});

// The aim for both is 60 KB, which `connect` misses. These ceilings only catch accidents.
test.each([
  ["loadEngine", 61_000],
  ["connect", 70_000],
])(
  "an app that uses the world through %s fetches at most %i bytes gzipped, and none of our games",
  async (name, most) => {
    const contents = `export { ${name}, sin } from "phosphor-arcade/world"`;
    const options = { bundle: true, minify: true, splitting: true, format: "esm", outdir: "out" };
    const stdin = { contents, resolveDir: PROJECT };
    const { outputFiles } = await build({ stdin, ...options, write: false });
    // It is fetched only where there is no SIMD. An app that does not `connect` fetches no worker.
    const unfetched = name === "connect" ? /packed-baseline/ : /packed-baseline|world-[^/]*$/;
    const fetched = outputFiles.filter(({ path }) => !unfetched.test(path));
    const sizes = fetched.map((file) => gzipSync(file.contents).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(most);
    expect(
      /swarf|blockbuster|bouscule|shotblast/i.exec(fetched.map(({ text }) => text).join())?.[0],
    ).toBeUndefined();
  },
);
