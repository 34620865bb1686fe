import { GAME_NAMES } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { arcadeOn, fingerOn, openGame } from "../support/arcade.js";
import { ADDRESS, open, PHONE } from "../support/browser.js";
import { openWorkshop } from "./workshop/support.js";

const UPRIGHT = { ...PHONE, deviceScaleFactor: 1 };
const SIDEWAYS = { ...UPRIGHT, viewport: { width: 780, height: 330 } };

/** The keys that a finger cannot be sure of, or that lie over the picture or each other. */
const badKeys = (page) =>
  page.evaluate(() => {
    const root = document.querySelector("phosphor-arcade").shadowRoot;
    const picture = root.querySelector("canvas").getBoundingClientRect();
    const keys = [
      ...document.querySelectorAll(".bar > :not(h1, p)"),
      ...root.querySelectorAll("button:enabled"),
    ];
    return keys.flatMap((key) => {
      const { x, y, width, height, right, bottom } = key.getBoundingClientRect();
      if (width === 0) return [];
      const hits = (dx, dy) =>
        key.contains(key.getRootNode().elementFromPoint(x + width / 2 + dx, y + height / 2 + dy));
      const steps = Array.from({ length: 101 }, (_, step) => step - 50);
      const across = steps.filter((step) => hits(step, 0)).length;
      const down = steps.filter((step) => hits(0, step)).length;
      const covers =
        x < picture.right && right > picture.x && y < picture.bottom && bottom > picture.y;
      const name = key.ariaLabel ?? key.textContent;
      return covers || Math.min(across, down) < 44 ? `${name} ${across}×${down} ${covers}` : [];
    });
  });

/** As fast as a thumb can go, and lifted at speed. */
async function flick(page, x, y) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (type, ...touchPoints) => {
    timestamp += 0.008;
    return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  await send("touchStart", { x, y });
  for (let step = 1; step <= 6; step++) await send("touchMove", { x: x + 38 * step, y });
  await send("touchEnd");
}

test("on its side, a phone shows every game, has keys for a thumb, and steers from a margin", async () => {
  const page = await open("site/?lang=fr", SIDEWAYS);
  await expect.poll(() => page.locator(".play").count()).toBe([...GAME_NAMES, "peen"].length);
  for (const key of await page.locator(".play").all()) {
    const { x, y, width, height } = await key.boundingBox();
    expect([x + width <= 780, y + height <= 330, height >= 44]).toEqual([true, true, true]);
  }

  await page.goto(`${ADDRESS}site/?game=blockbuster&lang=fr&seed=1`);
  const arcade = arcadeOn(page);
  await arcade.ready();
  await arcade.key("Jouer").tap();
  await arcade.key("Sauver").waitFor();
  expect(await badKeys(page)).toEqual([]);
  const smallestType = await arcade.element.locator(".case").evaluate((body) => {
    const scale = body.getBoundingClientRect().width / body.offsetWidth;
    const written = [...body.querySelectorAll("span, button")].filter(
      (it) => it.offsetWidth && it.textContent,
    );
    return (
      scale * Math.min(...written.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)))
    );
  });
  expect(smallestType).toBeGreaterThan(10.8);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => badKeys(page)).toEqual([]);

  await page.setViewportSize({ width: 1000, height: 330 });
  await expect.poll(async () => (await arcade.tubeBox()).height).toBeLessThan(330);
  const before = await arcade.middleOf(575, 20);
  await (await fingerOn(page)).drag(990, 150, -40);
  await expect.poll(() => arcade.middleOf(575, 20)).toBeLessThan(before - 40);
});

test("the ending outlasts a finger that goes on firing, and can be put away and brought back", async () => {
  const arcade = await openGame("game=bouscule&seed=3", UPRIGHT);
  const { page, element } = arcade;
  // The page taps for itself, so that a busy machine cannot space the taps out.
  const afterwards = await element.evaluate(async (it) => {
    it.update({ rules: "modern", balls: 1, speed: 2 });
    await it.ready;
    const root = it.shadowRoot;
    const { x, bottom } = root.querySelector(".glass").getBoundingClientRect();
    const [clientX, clientY] = [x + 150, bottom - 25];
    const tap = async () => {
      const target = root.elementFromPoint(clientX, clientY);
      const touch = { clientX, clientY, pointerType: "touch", bubbles: true, composed: true };
      for (const type of ["pointerdown", "pointerup", "click"]) {
        target.dispatchEvent(new PointerEvent(type, touch));
      }
      await new Promise((resolve) => setTimeout(resolve, 150));
    };
    let starts = 0;
    it.hooks({ start: () => starts++ });
    it.start();
    it.send({ x: 0 });
    while (it.status().phase !== "over") await tap();
    for (let taps = 0; taps < 10; taps++) await tap();
    return {
      starts,
      phase: it.status().phase,
      sheets: root.querySelectorAll(".ending input").length,
    };
  });
  expect(afterwards).toEqual({ starts: 1, phase: "over", sheets: 1 });

  await arcade.key("Close").tap();
  for (const { viewport } of [UPRIGHT, SIDEWAYS, { viewport: { width: 1024, height: 700 } }]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => badKeys(page)).toEqual([]);
  }
  await arcade.key("Result").tap();
  await arcade.key("Again").tap();
  await arcade.until({ phase: "ready" });
});

test("a left-handed case keeps its keys apart, and a phone vibrates only when asked", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      window.buzzes = [];
      navigator.vibrate = (pattern) => buzzes.push(pattern);
    });
  const arcade = await openGame("game=blockbuster&seed=1", { ...UPRIGHT, before, pace: 3 });
  const { page, element } = arcade;
  const loseABall = async () => {
    const { lives } = await arcade.status();
    await page.keyboard.press("n");
    await arcade.until({ lives: lives - 1, phase: "ready" });
    return page.evaluate(() => buzzes.length);
  };
  await arcade.key("Start").tap();
  await arcade.until({ demo: false });
  expect(await loseABall()).toBe(0);
  await arcade.key("Menu").tap();
  await arcade.key("Settings").tap();
  for (const label of ["Vibration", "Left-handed keys"]) await element.getByLabel(label).check();
  await arcade.key("Close").tap();
  await element.evaluate((it) => it.resume());
  expect(await loseABall()).toBe(1);

  for (const { viewport } of [UPRIGHT, SIDEWAYS, { viewport: { width: 1024, height: 700 } }]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => badKeys(page)).toEqual([]);
    const [fire, left] = await Promise.all(
      ["Launch", "Move left"].map((it) => arcade.key(it).boundingBox()),
    );
    expect(fire.x).toBeLessThan(left.x);
  }
});

test("a flick does not swallow the next tap, and Back closes what is open before it leaves", async () => {
  const shop = await openWorkshop("board", UPRIGHT);
  const { page } = shop;
  await flick(page, ...(await shop.placeOf(1, 2)));
  const brush = page.getByRole("radio", { name: /Target 3/ });
  await brush.tap();
  await page.touchscreen.tap(...(await shop.placeOf(0, 0)));
  await expect.poll(() => shop.corner(1, 1)).toEqual(["3"]);

  await shop.button("Try").tap();
  const arcade = arcadeOn(page);
  await arcade.ready();
  await arcade.until({ demo: false });
  await flick(page, 60, 300);
  await arcade.key("Menu").tap();
  const menu = arcade.element.getByRole("dialog");
  await menu.waitFor();
  await page.goBack();
  await menu.waitFor({ state: "detached" });
  expect(await arcade.element.count()).toBe(1);
  await page.goBack();
  await arcade.element.waitFor({ state: "detached" });

  await shop.button("Save").tap();
  // A slow phone can take Back before the frame in which the closed dialog leaves the page.
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await shop.button("Close").tap();
  await page.evaluate(() => history.back());
  await page.waitForURL("about:blank");
});

test("a mouse gets a view that is nearly all tube, whose picture outlives its context", async () => {
  const arcade = await openGame("game=swarf", { viewport: { width: 1000, height: 620 } });
  const { page, element } = arcade;
  expect(await arcade.key("Fire").isVisible()).toBe(false);
  expect((await arcade.tubeBox()).height).toBeGreaterThan(560);

  await page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  await page.keyboard.press("p");
  await arcade.settles();
  const picture = await arcade.lit(0, 600);
  await page.evaluate(() => {
    const { fillRect } = OffscreenCanvasRenderingContext2D.prototype;
    OffscreenCanvasRenderingContext2D.prototype.fillRect = function (...box) {
      window.repainted = true;
      fillRect.apply(this, box);
    };
  });
  const browser = await page.context().browser().newBrowserCDPSession();
  await browser.send("Browser.crashGpuProcess");
  await page.waitForFunction(() => window.repainted, null, { polling: 50 });
  await expect.poll(() => arcade.lit(0, 600)).toEqual(picture);

  await arcade.key("Menu").click();
  await element.getByRole("button", { name: "Settings" }).click();
  await element.getByLabel("On a wide screen").selectOption("Handheld");
  await page.keyboard.press("Escape");
  await arcade.key("Fire").waitFor();
});
