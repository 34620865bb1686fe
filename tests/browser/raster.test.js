// Nothing that happens in play makes the page raster, and the eye still sees all that it should.

import { expect, test } from "vitest";
import { openGame } from "../support/arcade.js";
import { PHONE } from "../support/browser.js";

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 360 } };

/** How many tiles of the page are rastered while `act` runs. */
async function tilesRasteredBy({ page }, act) {
  const browser = page.context().browser();
  const categories = ["-*", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  let trace;
  await act().finally(async () => {
    trace = await browser.stopTracing();
  });
  const { traceEvents } = JSON.parse(trace);
  return traceEvents.filter(({ name }) => name === "RasterTask").length;
}

test.each([
  ["shotblast", "upright", PHONE],
  ["blockbuster", "upright", PHONE],
  ["bouscule", "on its side", SIDEWAYS],
])("%s, %s, serves, scores and loses a life with no raster", async (game, _, device) => {
  const arcade = await openGame(`game=${game}&seed=3`, {
    ...device,
    deviceScaleFactor: 1,
    pace: 4,
  });
  const { keyboard } = arcade.page;
  await keyboard.press("Enter");
  await arcade.until({ demo: false });
  await arcade.ticks(60);
  const { lives } = await arcade.status();
  const play = async () => {
    const hasLost = async () => {
      await keyboard.press("Space");
      const now = await arcade.status();
      if (now.score > 0) await keyboard.down("ArrowLeft");
      return now.lives < lives && now.score > 0;
    };
    await expect.poll(hasLost, { interval: 30, timeout: 30_000 }).toBe(true);
    await arcade.ticks(10);
  };
  expect(await tilesRasteredBy(arcade, play)).toBe(0);
  // A pause is not play, and shows that the count can be more.
  const pause = () => keyboard.press("Enter").then(arcade.settles);
  expect(await tilesRasteredBy(arcade, pause)).toBeGreaterThan(0);
});

test("the canvases show the digits, the status line and the offers, in the page's colours", async () => {
  const arcade = await openGame("game=bouscule&rules=modern", PHONE);
  // A host may be turning the case into view as it is painted.
  const turn = (transform) =>
    arcade.element.evaluate((it, transform) => Object.assign(it.style, { transform }), transform);
  await turn("rotate(30deg) scale(0.6)");
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false, score: 0 });
  await arcade.ticks(5);
  await turn("");
  const litPlaces = async () => (await arcade.inkIn(".score i", 5)).map((ink) => ink > 0.15);
  await expect.poll(litPlaces).toEqual([false, false, false, false, true]);
  await expect.poll(async () => (await arcade.inkIn(".status"))[0]).toBeGreaterThan(0.1);
  const [dimmed] = await arcade.inkIn("[data-action=load]");
  expect(dimmed).toBeCloseTo(0.35, 1);

  await arcade.element.evaluate((it) => it.style.setProperty("--phosphor-glass", "#ff0000"));
  const hasRed = (canvas) =>
    new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    ).includes(0xff0000ff);
  await expect.poll(() => arcade.element.locator(".lcd canvas").evaluate(hasRed)).toBe(true);
});
