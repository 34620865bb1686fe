import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { expect, test } from "vitest";
import webpack from "webpack";
import { arcadeOn } from "../support/arcade.js";
import { ROOT } from "../support/command.js";
import { host, startOn, visit } from "./hosts.js";
import { INSTALLED, PROJECT } from "./project.js";

const DIST = join(INSTALLED, "dist");
const inProject = (...path) => join(PROJECT, ...path);
const read = (...path) => readFileSync(inProject(...path), "utf8").trim();
const MANUAL = readFileSync(join(ROOT, "docs/embedding.md"), "utf8");

cpSync(join(ROOT, "docs/examples"), PROJECT, { recursive: true });
for (const name of ["phosphor-arcade.js", "standalone"]) {
  cpSync(join(DIST, name), inProject("strict-csp", name), { recursive: true });
}
for (const name of ["react", "react-dom", "reveal.js"]) {
  symlinkSync(join(ROOT, "node_modules", name), inProject("node_modules", name), "junction");
}

/** Each builds an example with no settings of note, and returns the folder that it made. */
const BUNDLERS = {
  async vite(name, config) {
    await vite.build({ root: inProject(name), configFile: false, logLevel: "error", ...config });
    return inProject(name, "dist");
  },
  async webpack(name) {
    const path = inProject(name, "webpack");
    const entry = inProject(name, "main.js");
    const config = { mode: "production", optimization: { minimize: false }, output: { path } };
    const stats = await promisify(webpack)({ ...config, entry });
    expect(stats.compilation.errors).toEqual([]);
    cpSync(inProject(name, "index.html"), join(path, "index.html"));
    return path;
  },
  async esbuild(name) {
    const outdir = inProject(name, "esbuild");
    await esbuild.build({ entryPoints: [inProject(name, "main.js")], bundle: true, outdir });
    cpSync(inProject(name, "index.html"), join(outdir, "index.html"));
    return outdir;
  },
};

const built = async (bundler, name, config) =>
  visit(await host(await BUNDLERS[bundler](name, config)), { pace: 4 });

/** Fires until the page's own score moves. */
async function scoresOn(page) {
  const scoreAfterAShot = async () => {
    await page.keyboard.press("Space", { delay: 100 });
    return Number(await page.locator("body output").last().textContent());
  };
  await expect.poll(scoreAfterAShot).toBeGreaterThan(0);
}

async function scriptTag(policyFor, { charset, ...options } = {}) {
  const cdn = await host(DIST);
  const page = read("script-tag/index.html").replace("https://cdn.example/", cdn);
  return visit(
    await host(inProject("script-tag"), { page, charset, policy: policyFor?.(cdn) }),
    options,
  );
}

test("a script tag from a second origin plays, under the least policy in the manual", async () => {
  const policy = "script-src https://cdn.example/ 'wasm-unsafe-eval'; worker-src blob:";
  expect(MANUAL).toContain(policy);
  const page = await scriptTag(
    (cdn) => `default-src 'none'; img-src data:; ${policy.replace("https://cdn.example/", cdn)}`,
  );
  const arcade = await startOn(page);
  expect(await arcade.count("workers")).toBe(1);
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("on a Shift_JIS page, under the policy for old browsers as they read it, its words are whole", async () => {
  const policy = read("script-tag/old-browsers-policy.txt");
  expect(MANUAL.replace(/\s+/g, " ")).toContain(policy);
  // Safari 15.4 knows neither of these, nor constructed style sheets.
  const known = policy.replace(/'wasm-unsafe-eval'|worker-src[^;]*/g, "");
  const before = (page) => page.addInitScript(() => delete ShadowRoot.prototype.adoptedStyleSheets);
  const page = await scriptTag(
    (cdn) => `default-src 'none'; img-src data:; ${known.replace("https://cdn.example/", cdn)}`,
    { charset: "Shift_JIS", before },
  );
  const arcade = await startOn(page);
  await arcade.element.evaluate((it) => it.update({ lang: "fr" }));
  await page.keyboard.press("h");
  await arcade.key("Réglages").waitFor();
  expect((await arcade.element.boundingBox()).width).toBe(360);
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test("in a slide deck the game keeps its own keys and text, follows the mouse, and fills the window", async () => {
  const before = (page) =>
    page.addInitScript(() =>
      Object.defineProperty(Document.prototype, "fullscreenEnabled", { value: false }),
    );
  const viewport = { width: 640, height: 480 };
  const page = await visit(await host(await BUNDLERS.vite("slides")), { before, viewport });
  const arcade = arcadeOn(page);
  const slide = () => page.locator("section.present").textContent();
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("ArrowRight");
  await arcade.ready();
  await arcade.element.locator(".glass canvas").click();
  await arcade.until({ demo: false });
  await page.keyboard.press("ArrowRight");
  const { x, width } = await arcade.tubeBox();
  await page.mouse.move(x + width / 4, 200);
  const offBy = async () => {
    const lit = (await arcade.lit(569, 4)).filter((x) => x > 24 && x < 456);
    return Math.abs((Math.min(...lit) + Math.max(...lit)) / 2 - 120);
  };
  await expect.poll(offBy).toBeLessThan(4);

  const frame = () => arcade.element.locator(".frame").boundingBox();
  const inSlide = await frame();
  for (const hasPopovers of [true, false]) {
    if (!hasPopovers) await page.evaluate(() => delete HTMLElement.prototype.popover);
    await page.keyboard.press("f");
    await expect.poll(frame).toEqual({ x: 0, y: 0, ...viewport });
    await page.keyboard.press("f");
    await expect.poll(frame).toEqual(inSlide);
  }

  await page.keyboard.press("h");
  await arcade.key("Scores").click();
  const name = arcade.element.getByLabel("Your name");
  await name.pressSequentially("susan b.");
  expect([await name.inputValue(), await slide()]).toEqual([
    "susan b.",
    expect.stringContaining("Click the game"),
  ]);
  await page.keyboard.press("Escape");
  await page.keyboard.press("PageDown");
  expect(await slide()).toContain("Back to work");
});

test.each([
  ["wasm", (cdn) => `script-src ${cdn}; worker-src blob:`, "wasm-failed"],
  ["the worker", (cdn) => `script-src ${cdn} 'wasm-unsafe-eval'`, "worker-failed"],
])("a policy that forbids %s gives a named error", async (_, policyFor, code) => {
  const { element } = arcadeOn(await scriptTag(policyFor));
  expect(await element.evaluate((it) => it.ready.catch(({ code }) => code))).toBe(code);
  expect(await element.getByRole("alert").isVisible()).toBe(true);
});

test("the strict policy, with Trusted Types, is never breached", async () => {
  const policy = read("strict-csp/policy.txt");
  expect(MANUAL.replace(/\s+/g, " ")).toContain(policy);
  const page = await visit(await host(inProject("strict-csp"), { policy }));
  const arcade = await startOn(page);
  await page.keyboard.press("h");
  await arcade.element.getByRole("dialog").waitFor();
  expect((await arcade.element.boundingBox()).width).toBe(360);
  expect(page.workers().map((it) => it.url())).toEqual([`${page.url()}standalone/worker.js`]);
  expect(await page.evaluate(() => violations)).toEqual([]);
});

test.each(Object.keys(BUNDLERS))("a page built by %s plays, and hears the score", async (name) => {
  const page = await built(name, "vite");
  await startOn(page);
  await scoresOn(page);
});

test("React's StrictMode leaves exactly one game", async () => {
  // Only React's development build mounts twice.
  const page = await built("vite", "react", {
    define: { "process.env.NODE_ENV": '"development"' },
  });
  const arcade = await startOn(page);
  await scoresOn(page);
  await page.getByLabel("Game", { exact: true }).selectOption("bouscule");
  await expect.poll(() => arcade.element.getAttribute("game")).toBe("bouscule");
  await startOn(page);
  expect(await page.locator("phosphor-arcade").count()).toBe(1);
  await expect.poll(() => arcade.count("workers")).toBe(1);
});

/** The number of bright or of black pixels on a page's canvas. */
const pixelsOn = (page, kind) =>
  page.locator("canvas").evaluate((canvas, kind) => {
    const pen = new OffscreenCanvas(480, 600).getContext("2d");
    pen.drawImage(canvas, 0, 0, 480, 600);
    const { data } = pen.getImageData(0, 0, 480, 600);
    return data.filter((value, at) => at % 4 === (kind === "bright" ? 0 : 3) && value > 150).length;
  }, kind);

test("a host draws Swarf its own way", async () => {
  const page = await built("esbuild", "own-renderer");
  await scoresOn(page);
  expect(await pixelsOn(page, "black")).toBeGreaterThan(1000);
});

test("the world alone pours balls through pegs, in a worker", async () => {
  const page = await built("esbuild", "world-alone");
  await expect
    .poll(async () => Number(await page.locator("output").textContent()))
    .toBeGreaterThan(0);
  expect([page.workers().length, (await pixelsOn(page, "bright")) > 25_000]).toEqual([1, true]);
});

test("the whole arcade plays from one file on the disc, and asks for no other", async () => {
  cpSync(join(DIST, "phosphor-arcade.html"), inProject("alone/arcade.html"));
  const address = pathToFileURL(inProject("alone/arcade.html")).href;
  const asked = new Set();
  const before = (page) => page.on("request", (request) => asked.add(request.url().split("?")[0]));
  const page = await visit(address, { before });
  await page.locator('a[href*="game=blockbuster"]').first().click();
  await page.waitForURL(/game=blockbuster/);
  await startOn(page);
  await page.getByRole("link", { name: /All games/ }).click();
  await page.locator(".cards").waitFor();
  await page.goto(`${address}?workshop=board`);
  await page.locator("a.home").waitFor();
  expect([...asked].filter((url) => url.startsWith("file:"))).toEqual([address]);
});
