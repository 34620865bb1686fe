// A real Chromium, and a server on loopback that has the built package under a sub-path.

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { siteHandler } from "../../cli/site.ts";
import { QUIET_FLAGS } from "../../scripts/chromium.js";
import { ROOT } from "./command.js";
import { instrument } from "./instruments.js";

const BASE = "/some/where";
const HOST_PAGE = `<!doctype html><html lang="en"><title>Host</title><body style="margin:0">
  <div id="host"></div><input id="field" aria-label="Field"><div style="height:3000px"></div>
  <script type="module">window.load = (url) => import(url); window.api = await load("./index.js");</script>`;

const files = siteHandler(join(ROOT, "dist"));
const server = createServer((request, response) => {
  if (!request.url.startsWith(`${BASE}/`)) return response.writeHead(404).end();
  request.url = request.url.slice(BASE.length);
  if (request.url !== "/host.html") return files(request, response);
  response.writeHead(200, { "content-type": "text/html" }).end(HOST_PAGE);
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const ADDRESS = `http://127.0.0.1:${server.address().port}${BASE}/`;

export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", ...QUIET_FLAGS],
};
/** It serves every file that this worker runs. Playwright closes it when the worker ends. */
const browser = await chromium.launch(LAUNCH);

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/**
 * Opens a page for one test, which fails on any uncaught error. `pace` speeds the page's clock,
 * `before` is given the page before it loads, `on` is another browser, and the rest goes to
 * Playwright.
 */
export async function open(path, { pace = 1, before, on = browser, ...options } = {}) {
  const context = await on.newContext({
    viewport: { width: 800, height: 500 },
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.addInitScript(instrument, pace);
  await before?.(page);
  await page.goto(ADDRESS + path);
  return page;
}

/** A page of somebody else's, with the package's exports in `window.api`. */
export async function openHost(options) {
  const page = await open("host.html", { viewport: { width: 800, height: 700 }, ...options });
  await page.waitForFunction(() => window.api);
  return page;
}
