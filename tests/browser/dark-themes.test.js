// tests/node/web/finishes.test.js holds each finish to its contrast. These see that it is kept.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { arcadeOn, openGame } from "../support/arcade.js";
import { openHost } from "../support/browser.js";
import { fixture } from "../support/originals.js";

const STILL = { reducedMotion: "reduce", colorScheme: "dark" };
const DARK_READER = readFileSync(createRequire(import.meta.url).resolve("darkreader"), "utf8");

const THEMES = {
  "Dark Reader": async (page, on) => {
    if (!(await page.evaluate(() => window.DarkReader))) await page.evaluate(DARK_READER);
    await page.evaluate((on) => (on ? DarkReader.enable({}) : DarkReader.disable()), on);
  },
  "Chrome's automatic dark theme": async (page, enabled) => {
    page.devtools ??= await page.context().newCDPSession(page);
    await page.devtools.send("Emulation.setAutoDarkModeOverride", { enabled });
  },
};

/** The middle of the element: its round corners show the page. */
async function pictureOf({ page, element }) {
  const { x, y, width, height } = await element.locator(".case").boundingBox();
  const clip = { x: x + 16, y: y + 16, width: width - 32, height: height - 32 };
  return (await page.screenshot({ clip })).toString("base64");
}

/** Edges may be smoothed a little differently when they are painted again. */
const SAME = 40;

/** The most that any colour of any pixel differs between two pictures, out of 255. */
const differenceOf = (page, ...pictures) =>
  page.evaluate(async (pictures) => {
    const pixelsOf = async (text) => {
      const image = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${text}`)).blob(),
      );
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return pen.getImageData(0, 0, image.width, image.height).data;
    };
    const [one, other] = await Promise.all(pictures.map(pixelsOf));
    return one.reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);
  }, pictures);

test("no dark theme changes the colours of an embedded case, its viewer or its menu", async () => {
  const page = await openHost(STILL);
  const arcade = arcadeOn(page);
  await page.evaluate(() => api.mount(host, { game: "swarf" }).ready);
  const pageCorner = async () =>
    (await page.screenshot({ clip: { x: 700, y: 0, width: 4, height: 4 } })).toString("base64");
  const steps = {
    case: () => {},
    menu: async () => {
      for (const name of ["Menu", "Settings"]) await arcade.key(name).click();
    },
    viewer: () =>
      arcade.element.evaluate(
        (it, bytes) => it.watch(Uint8Array.from(bytes)).then(() => it.pause()),
        [...fixture("replays/swarf-keys.replay")],
      ),
  };
  for (const [step, take] of Object.entries(steps)) {
    await take();
    await arcade.settles();
    const [usual, corner] = [await pictureOf(arcade), await pageCorner()];
    for (const [theme, turn] of Object.entries(THEMES)) {
      await turn(page, true);
      await expect.poll(pageCorner, { message: `${theme} is at work` }).not.toBe(corner);
      const difference = await differenceOf(page, await pictureOf(arcade), usual);
      expect(difference, `${step}, under ${theme}`).toBeLessThan(SAME);
      await turn(page, false);
    }
  }
});

test("the site, which is dark already, is left alone", async () => {
  const arcade = await openGame("game=swarf", STILL);
  await arcade.settles();
  const picture = async () => (await arcade.page.screenshot()).toString("base64");
  const usual = await picture();
  for (const [theme, turn] of Object.entries(THEMES)) {
    await turn(arcade.page, true);
    expect(await differenceOf(arcade.page, await picture(), usual), theme).toBeLessThan(SAME);
  }
});
