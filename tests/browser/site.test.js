import { expect, test } from "vitest";
import { arcadeOn, openGame, openManualSwarf } from "../support/arcade.js";
import { open, PHONE } from "../support/browser.js";

test("the front page offers each game, in the finish that was picked", async () => {
  const page = await open("site/");
  await page.getByRole("radio", { name: "Paper" }).check();
  await page.getByRole("link", { name: /Swarf.*Play/ }).click();
  await page.waitForURL(/site\/\?game=swarf$/);
  const arcade = arcadeOn(page);
  await arcade.ready();
  expect(await arcade.element.getAttribute("finish")).toBe("paper");
  await page.getByRole("link", { name: /All games/ }).click();
  await page.waitForURL(/site\/$/);
});

test("an address that names no game says so, as text", async () => {
  const page = await open(`site/?game=${encodeURIComponent("<b>pong</b>")}`);
  expect(await page.locator("main > .notice").textContent()).toContain('"<b>pong</b>"');
  expect(await page.getByRole("link", { name: /Swarf.*Play/ }).count()).toBe(1);
});

test.each([
  [360, 640, "width", 0.9],
  [412, 915, "width", 0.9],
  [640, 360, "height", 0.8],
  [1280, 720, "height", 0.8],
])(
  "at %i × %i all fits, and the tube has its share of the %s",
  async (width, height, side, share) => {
    const viewport = { width, height };
    const arcade = await openGame("game=swarf", { ...PHONE, viewport });
    expect((await arcade.tubeBox())[side] / viewport[side]).toBeGreaterThanOrEqual(share);
    const scrolled = await arcade.page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { width: scrollWidth, height: scrollHeight };
    });
    expect(scrolled).toEqual(viewport);
    for (const part of await arcade.element.locator("button:visible, .lcd, .glass canvas").all()) {
      const box = await part.boundingBox();
      const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
      expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(24);
    }
  },
);

test("the tube has a pixel for each of the screen's, even after a turn in a pause", async () => {
  const arcade = await openManualSwarf(PHONE);
  const pixels = () => arcade.element.locator(".glass canvas").evaluate((canvas) => canvas.width);
  await expect.poll(pixels).toBe(656);
  await arcade.key("Start").tap();
  await arcade.key("Pause").tap();
  await arcade.settles();
  await arcade.page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(pixels).toBeLessThan(656);
  expect(await pixels()).toBeCloseTo((await arcade.tubeBox()).width * 2, 1);
  expect((await arcade.lit(100, 150)).length).toBeGreaterThan(3000);
});

test.each([
  ["a missing worker", /thread-.*js/, { status: 404 }, "worker-failed"],
  [
    "a worker that throws",
    /thread-.*js/,
    { contentType: "text/javascript", body: "throw 1" },
    "worker-failed",
  ],
  ["a missing wasm", /\.wasm/, { status: 404 }, "wasm-failed"],
  ["a wasm that is a web page", /\.wasm/, { body: "<!doctype html>" }, "wasm-failed"],
])(
  "%s shows an error in the case and rejects ready; Start tries again",
  async (_, url, reply, code) => {
    const before = (page) => page.context().route(url, (route) => route.fulfill(reply));
    const arcade = arcadeOn(await open("site/?game=swarf", { before }));
    const error = await arcade.element.evaluate((it) =>
      it.ready.catch(({ code, message }) => ({ code, message })),
    );
    expect(error.code).toBe(code);
    const alert = arcade.element.getByRole("alert");
    expect(await alert.isVisible()).toBe(true);
    expect(await alert.textContent()).toContain(error.message);
    expect(await arcade.lamp()).toBe("red");

    await arcade.page.context().unroute(url);
    await arcade.key("Start").click();
    await arcade.until({ demo: true });
    expect(await alert.textContent()).toBe("");
  },
);

test("with storage blocked the game plays, and a pause says that it cannot save", async () => {
  const block = () => {
    const refuse = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    indexedDB.open = refuse;
  };
  const before = (page) => page.addInitScript(block);
  const arcade = await openGame("game=swarf&seed=3", { before });
  await arcade.page.keyboard.down("Space");
  await arcade.until({ demo: false });
  await arcade.page.keyboard.press("p");
  expect(await arcade.notice()).toContain("cannot save");
});
