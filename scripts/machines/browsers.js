// Presses the button on the site's benchmark page, in each browser.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { provideChromium } from "../chromium.js";
import { installIn, ROOT } from "../install.js";
import { onPath, versionOf } from "./programs.js";

/**
 * @typedef {object} Driver
 * @property {(address: string) => Promise<unknown>} go
 * @property {(expression: string) => Promise<unknown>} run
 * @property {() => Promise<unknown>} close
 */

const POLL_MS = 2000;
const BUTTON = `document.querySelector("button.main")`;

/** Puts the last result that the page has stored in `window.newest`. */
const READ_NEWEST = `void (indexedDB.open("phosphor-arcade:").onsuccess = ({ target }) => {
  const items = target.result.transaction("items").objectStore("items");
  items.getAll(IDBKeyRange.bound("bench:", "bench;")).onsuccess = ({ target }) => {
    window.newest = target.result.pop();
  };
})`;

/** @returns {Promise<Driver>} */
export async function chromium() {
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: await provideChromium() });
  const page = await browser.newPage();
  return {
    go: (address) => page.goto(address),
    run: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

/**
 * One of the drivers that the tests use.
 * @param {"firefox" | "webkit"} name
 * @returns {Promise<Driver>}
 */
export async function otherBrowser(name) {
  const needed = name === "firefox" ? "firefox-esr" : "WebKitWebDriver";
  if (!onPath(needed))
    throw new Error(`${needed} is not installed; npm run test:browsers installs it`);
  installIn("tests/other-browsers");
  const { BROWSERS } = await import(
    pathToFileURL(join(ROOT, "tests/other-browsers/drivers.js")).href
  );
  return Object.fromEntries(BROWSERS)[name]();
}

/** Its user agent gives a version of Safari, which it is not. */
export const webkitName = () =>
  `WebKitGTK ${versionOf("dpkg-query", "--show", "webkit2gtk-driver")}`;

/**
 * Returns the result, as the page has stored it.
 * @param {Driver} browser
 * @param {string} site Its address.
 * @param {number} seconds
 */
export async function measureIn(browser, site, seconds) {
  /** @param {string} expression */
  const until = async (expression) => {
    while (!(await browser.run(expression))) await setTimeout(POLL_MS);
  };
  try {
    await browser.go(`${site}?bench&lang=en`);
    await until(`${BUTTON} !== null`);
    await browser.run(
      `document.querySelector(".bench-keys select").selectedOptions[0].value = ${seconds}`,
    );
    await browser.run(`${BUTTON}.click()`);
    await until(`${BUTTON}.textContent !== "Stop"`);
    const trouble = await browser.run(`document.querySelector("[role=alert]").textContent`);
    if (trouble) throw new Error(`${trouble}`);
    await browser.run(READ_NEWEST);
    await until("window.newest");
    return JSON.parse(`${await browser.run("window.newest")}`).result;
  } finally {
    await browser.close();
  }
}
