import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { GAME_NAMES } from "phosphor-arcade/engine";
import { expect, onTestFinished, test } from "vitest";
import { siteHandler } from "../../cli/site.ts";
import { loadEveryView } from "../../web/games/list.ts";
import { dictionary as FRENCH } from "../../web/languages/fr/index.ts";
import { arcadeOn, openGame } from "../support/arcade.js";
import { open } from "../support/browser.js";
import { ROOT, scratchFolder } from "../support/command.js";

const SITE = join(ROOT, "dist/site");

test.each(GAME_NAMES)(
  "a first game of %s fetches at most 140 KB, and nothing of another game",
  async (game) => {
    const paths = new Set();
    const note = (request) =>
      paths.add(new URL(request.url()).pathname.split("/site/")[1] || "index.html");
    const arcade = await openGame(`game=${game}`, {
      before: (page) => page.context().on("request", note),
    });
    // Nothing more arrives until play has begun, so none of it can have been needed.
    const before = [...paths];
    await arcade.page.route("**", () => {});
    await arcade.page.keyboard.press("Space");
    await arcade.until({ demo: false, phase: "playing" });
    const sizeOf = (path) => gzipSync(readFileSync(join(SITE, path))).length;
    const wasm = [...paths].filter((path) => path.endsWith(".wasm"));
    const workers = [...paths].filter((path) => path.includes("thread-"));
    expect([wasm.length, workers.length, await arcade.count("workers")]).toEqual([1, 1, 1]);
    expect(readFileSync(join(SITE, wasm[0]))).toEqual(
      readFileSync(join(SITE, `../../build/cores/games/${game}/simd.wasm`)),
    );
    expect(before.reduce((sum, path) => sum + sizeOf(path), 0)).toBeLessThanOrEqual(140_000);
    const others = GAME_NAMES.filter((name) => name !== game);
    expect([...paths].filter((path) => others.some((name) => path.includes(name)))).toEqual([]);
    const code = [...paths].map((path) => readFileSync(join(SITE, path), "utf8")).join();
    const present = (await loadEveryView()).filter(({ words, captions }) =>
      code.includes(words.en[captions.blurb]),
    );
    expect(present.map(({ name }) => name)).toEqual([game]);
    expect(code).not.toContain(FRENCH.common.allGames);
  },
);

/** The site as a later release would be: every asset has a new name, and the old ones are gone. */
function releaseNamed(release) {
  const folder = scratchFolder();
  cpSync(SITE, folder, { recursive: true });
  const assets = readdirSync(join(folder, "assets"));
  const texts = [
    "index.html",
    "sw.js",
    ...assets.filter((name) => name.endsWith(".js")).map((name) => `assets/${name}`),
  ];
  for (const path of texts.map((name) => join(folder, name))) {
    const renamed = assets.reduce(
      (text, name) => text.replaceAll(name, `${release}.${name}`),
      readFileSync(path, "utf8"),
    );
    writeFileSync(path, renamed.replace(/(url:"index.html",revision:")/, `$1${release}`));
  }
  for (const name of assets)
    renameSync(join(folder, "assets", name), join(folder, "assets", `${release}.${name}`));
  return folder;
}

test("the site installs, plays offline, and takes an update at the next load, disturbing no game", async () => {
  let site = siteHandler(SITE);
  const server = createServer((request, response) =>
    site ? site(request, response) : request.destroy(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = `http://127.0.0.1:${server.address().port}/`;
  const keeper = await open("host.html", { serviceWorkers: "allow" });
  const visit = async (query) => {
    const page = await keeper.context().newPage();
    await page.goto(address + query);
    await arcadeOn(page).ready();
    return page;
  };
  /** A page that is loading again has none. */
  const releasesIn = async (page) => {
    const urls = await page
      .evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))
      .catch(() => []);
    const assets = urls.filter((url) => url.includes("assets/"));
    return [...new Set(assets.map((url) => /assets\/(next|third)\./.exec(url)?.[1] ?? "first"))];
  };

  const page = await visit("?game=swarf");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector("[rel=manifest]").href)).json(),
  );
  expect(manifest).toMatchObject({
    display: "standalone",
    icons: [{ sizes: "192x192" }, { sizes: "512x512" }],
  });
  await page.keyboard.press("Enter");
  await arcadeOn(page).until({ demo: false });
  await page.evaluate(() => {
    window.isSamePage = true;
  });
  // A release whose installing breaks off is not used.
  const broken = siteHandler(releaseNamed("third"));
  site = (request, response) =>
    /third.*wasm/.test(request.url) ? request.destroy() : broken(request, response);
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((done) => installing.addEventListener("statechange", done));
  });
  site = undefined;
  const meanwhile = await visit("?game=bouscule");
  expect(await releasesIn(meanwhile)).toEqual(["first"]);
  await meanwhile.close();

  site = siteHandler(releaseNamed("next"));
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);

  // The new release takes over without the network, and has all that it needs.
  site = undefined;
  const later = await keeper.context().newPage();
  await later.goto(`${address}?workshop=board`);
  await expect.poll(() => releasesIn(later)).toEqual(["next"]);
  await later.locator(".grid").waitFor();

  // The first tab still has its game, and the parts of its own release that it had not fetched.
  await page.bringToFront();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await arcadeOn(page).until({ demo: false });
  await arcadeOn(page).element.evaluate((it) => it.update({ game: "blockbuster" }));
  await arcadeOn(page).ready();
  expect(await releasesIn(page)).toEqual(["first"]);

  // A link that is too new fetches a release that nobody had heard of, and is opened again there.
  site = siteHandler(releaseNamed("third"));
  const link = `${address}?game=swarf#replay=9.AAAA`;
  await later.addInitScript(() => {
    window.arrivedAt = location.href;
  });
  // The browser may or may not look for a release by itself, but would not move this page to it.
  await later.goto(link);
  await expect.poll(() => releasesIn(later)).toEqual(["third"]);
  expect(await later.evaluate(() => window.arrivedAt)).toBe(link);
});
