// What a maker can see and do in the workshop.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "vitest";
import { storedOn } from "../../support/arcade.js";
import { open } from "../../support/browser.js";

export const DESK = { viewport: { width: 1280, height: 720 } };

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Each page is a first visit, and has no need to fetch the whole site for use offline. */
export const visit = (path, options) => open(path, { serviceWorkers: "block", ...options });

export async function openWorkshop(kind, { query = "", ...options } = {}) {
  return workshopOn(await visit(`site/?workshop=${kind}${query}`, { ...DESK, ...options }), kind);
}

export async function workshopOn(page, kind) {
  await page.locator(".grid").waitFor();
  // Playwright takes a moment to start catching file choosers, and a key press can outrun it.
  page.on("filechooser", () => {});
  const shop = {
    page,
    button: (name) => page.getByRole("button", { name, exact: true }).last(),
    line: () => page.locator(".readout [role=status]").textContent(),
    total: () => page.locator(".total").textContent(),
    problems: () => page.locator(".problems p").allTextContents(),
    stored: () => storedOn(page),

    /** The draft on the grid, as the device has it. */
    async draft() {
      const mark = (key) => sessionStorage.getItem(key).split(" ");
      const [revision, at] = await page.evaluate(mark, `phosphor-arcade:desk:${kind}`);
      const text = (await shop.stored())[`phosphor-arcade:draft:${kind}:${revision}`];
      return text ? { ...JSON.parse(text), at: Number(at) } : shop.draft();
    },

    async level() {
      const { levels, at } = await shop.draft();
      return levels[at];
    },

    /** The top left corner of the level. */
    corner: async (columns, rows) =>
      (await shop.level()).rows.slice(0, rows).map((row) => row.slice(0, columns)),

    /** Presses each of the keys, which are parted by spaces. */
    async keys(keys) {
      for (const key of keys.split(" ")) {
        await page.keyboard.press(key.replace(/\b(Left|Right|Up|Down)$/, "Arrow$1"));
      }
    },

    async tabTo(control) {
      for (let presses = 0; presses < 60; presses++) {
        if (await control.evaluate((it) => it === document.activeElement)) return;
        await page.keyboard.press("Tab");
      }
      throw new Error(`Tab does not reach ${control}`);
    },

    /** The middle of a cell, in the window. */
    async placeOf(column, row) {
      const { x, y, width, height } = await page.locator(".grid > svg").boundingBox();
      const across =
        kind === "board" ? (column + 0.5) / 40 : Math.min(Math.max(column, 0.25), 10.75) / 11;
      return [x + across * width, y + ((row + 0.5) / (kind === "board" ? 19 : 43)) * height];
    },

    async drag(from, to, button = "left") {
      await page.mouse.move(...(await shop.placeOf(...from)));
      await page.mouse.down({ button });
      await page.mouse.move(...(await shop.placeOf(...to)));
      await page.mouse.up({ button });
    },

    async downloadBy(act) {
      const [download] = await Promise.all([page.waitForEvent("download"), act()]);
      const bytes = new Uint8Array(readFileSync(await download.path()));
      return { name: download.suggestedFilename(), bytes };
    },

    async pickBy(act, { name, bytes }) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), act()]);
      await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(bytes) });
      await expect.poll(shop.line).toContain(name);
    },

    /** The link on show, as a path for `open`. */
    async link() {
      const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
      return address.slice(address.indexOf("site/"));
    },
  };
  return shop;
}

export async function axeFaults(page) {
  await page.evaluate(`window.axe || (() => { ${AXE} })()`);
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}
