// A first visit to each game's page, on a slow line and a slow phone.

import { slowServer } from "./slow-server.js";

/** @typedef {import("playwright-core").Browser} Browser */

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true };
const THROTTLE = 4;
const VISITS = 5;
const MOST = { ms: 1500, page: 140_000, script: 300_000 };

/** Runs in the page. It resolves with the time at which the frame after `ready` has been drawn. */
const ON_THE_TUBE = `window.shown = new Promise((resolve) => {
  const observer = new MutationObserver(async () => {
    const arcade = document.querySelector("phosphor-arcade");
    if (!arcade) return;
    observer.disconnect();
    await arcade.ready;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document, { childList: true, subtree: true });
})`;

/** @param {number} figure @param {number} most */
const verdict = (figure, most) => (figure <= most ? "met" : "MISSED");
/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * The sites take turns, so that a slow minute falls on them all.
 * @param {Browser} browser
 * @param {string[]} folders Each holds a built site.
 * @param {string[]} games
 */
export async function measureLoads(browser, folders, games) {
  const servers = await Promise.all(folders.map(slowServer));
  for (const game of games) {
    const times = servers.map(() => /** @type {number[]} */ ([]));
    for (let turn = 0; turn < VISITS; turn++) {
      for (const [at, server] of servers.entries()) {
        server.sent.length = 0;
        times[at].push(await visit(browser, `${server.address}?game=${game}`));
      }
    }
    for (const [at, { sent }] of servers.entries()) {
      console.log(`${(at === 0 ? game : "  against").padEnd(12)}${summaryOf(sent, times[at])}`);
    }
  }
  const script = Number(servers[0].files.get("/phosphor-arcade.js")?.length);
  console.log(`script tag  ${kilobytes(script)}, ${verdict(script, MOST.script)}`);
  for (const server of servers) server.close();
}

/** @param {number[]} sizes Of the files of one visit. @param {number[]} times */
function summaryOf(sizes, times) {
  const bytes = sizes.reduce((sum, size) => sum + size);
  times.sort((one, other) => one - other);
  const median = times[(VISITS - 1) / 2];
  return (
    `${kilobytes(bytes)} in ${sizes.length} files, ${verdict(bytes, MOST.page)}; ` +
    `${median} ms (${times[0]} to ${times[VISITS - 1]}), ${verdict(median, MOST.ms)}`
  );
}

/** @param {Browser} browser @param {string} address */
async function visit(browser, address) {
  const context = await browser.newContext({ ...PHONE, hasTouch: true, serviceWorkers: "block" });
  const page = await context.newPage();
  await page.addInitScript(ON_THE_TUBE);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.goto(address);
  const ms = Math.round(await page.evaluate("shown"));
  await context.close();
  return ms;
}
