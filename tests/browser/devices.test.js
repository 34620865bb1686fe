// Faults that other games have on other people's keyboards, screens and browsers.

import { GAME_NAMES } from "phosphor-arcade/engine";
import { expect, test } from "vitest";
import { arcadeOn, fingerOn, openGame } from "../support/arcade.js";
import { open, PHONE } from "../support/browser.js";
import { engine } from "../support/play.js";

const SWARF = "game=swarf&seed=3";
const driverX = (arcade) => arcade.middleOf(561, 4);
const first = (script, argument) => ({ before: (page) => page.addInitScript(script, argument) });

async function playing(options) {
  const arcade = await openGame(SWARF, options);
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  return arcade;
}

test("movement goes by a key's place, and commands by its letter, in any layout", async () => {
  const arcade = await playing();
  const send = (type, code, key) =>
    arcade.element.getByRole("application").dispatchEvent(type, { code, key });
  await send("keydown", "KeyA", "q");
  await expect.poll(() => driverX(arcade)).toBeLessThan(220);
  await send("keyup", "KeyA", "Q");
  for (const [code, key, paused] of [
    ["KeyP", "l", false],
    ["KeyR", "p", true],
    ["KeyP", "з", false],
  ]) {
    await send("keydown", code, key);
    expect((await arcade.status()).paused).toBe(paused);
  }
});

test("a key that is held as the tab hides does not stick", async () => {
  const arcade = await playing();
  await arcade.page.keyboard.down("ArrowLeft");
  for (const hidden of [true, false])
    await arcade.page.evaluate((hidden) => setHidden(hidden), hidden);
  expect(await arcade.element.locator(".pressed").count()).toBe(0);
});

test("sound that the system has stopped comes back with the next press", async () => {
  const arcade = await playing();
  const state = () => arcade.page.evaluate(() => audio[0]?.state);
  await arcade.page.getByRole("switch").click();
  await expect.poll(state).toBe("running");
  await arcade.page.evaluate(() => audio[0].suspend());
  await arcade.page.keyboard.press("Space");
  await expect.poll(state).toBe("running");
});

test.each(["SIMD", "OffscreenCanvas", "Worker"])(
  "without %s it plays, with the same hashes",
  async (missing) => {
    const takeAway = (name) => {
      if (name === "SIMD") WebAssembly.Module = undefined;
      else for (const key of [name, `${name}RenderingContext2D`]) delete window[key];
    };
    const arcade = await openGame("game=bouscule&seed=3", { pace: 3, ...first(takeAway, missing) });
    const fetched = await arcade.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
    expect(fetched.includes("assets/baseline-")).toBe(missing === "SIMD");
    const replay = await arcade.element.evaluate(async (it) => {
      it.update({ balls: 1 });
      await it.ready;
      const over = new Promise((resolve) => it.hooks({ over: resolve }));
      it.send({ fire: true, left: true });
      return [...(await over).replay];
    });
    expect(engine.verify(Uint8Array.from(replay)).phase).toBe("over");
  },
);

test("the tube is sharp at any pixel ratio, changed in a pause, and the mouse maps true", async () => {
  const arcade = await openGame("game=blockbuster&seed=3");
  const { page } = arcade;
  const session = await page.context().newCDPSession(page);
  await page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  for (const [step, ratio] of [1.5, 3, 1].entries()) {
    await page.keyboard.press("p");
    // As with a zoom, the window changes too. Emulation alone raises no event for the ratio.
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 801 + step,
      height: 500,
      deviceScaleFactor: ratio,
      mobile: false,
    });
    const pixels = () =>
      arcade.element
        .locator(".glass canvas")
        .evaluate((it) => it.width / it.getBoundingClientRect().width);
    await expect.poll(pixels).toBeCloseTo(ratio, 2);
    await page.keyboard.press("p");
    const box = await arcade.tubeBox();
    await page.mouse.move(box.x + (box.width * (step + 1)) / 4, 200);
    const middle = async () => (await arcade.lit(569, 4)).filter((x) => x > 24 && x < 456);
    await expect
      .poll(async () =>
        Math.abs(
          (Math.min(...(await middle())) + Math.max(...(await middle()))) / 2 - 120 * (step + 1),
        ),
      )
      .toBeLessThan(3);
  }
});

test.each(["absent", "refusing"])("with full screen %s, the case fills the window", async (how) => {
  const disable = (how) => {
    if (how === "absent")
      Object.defineProperty(Document.prototype, "fullscreenEnabled", { value: undefined });
    else Element.prototype.requestFullscreen = () => Promise.reject(new TypeError("no"));
  };
  const arcade = await openGame(SWARF, first(disable, how));
  const box = () => arcade.element.locator(".frame").boundingBox();
  await arcade.key("Full screen").click();
  await expect.poll(box).toEqual({ x: 0, y: 0, width: 800, height: 500 });
  await arcade.page.keyboard.press("Escape");
  expect((await box()).y).toBeGreaterThan(0);
});

test("where gamepads are forbidden, the keyboard plays on", async () => {
  const forbid = () => {
    navigator.getGamepads = () => {
      throw new DOMException("forbidden", "SecurityError");
    };
  };
  const arcade = await playing(first(forbid));
  await arcade.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await arcade.ticks(10);
});

test("a gamepad is plugged in, plays, is remapped, and pauses the game as it is unplugged", async () => {
  const arcade = await openGame(SWARF);
  const { page } = arcade;
  const hold = (button, tilt = 0) =>
    page.evaluate(
      ([button, tilt]) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
        navigator.getGamepads = () => [
          null,
          { connected: true, mapping: "standard", buttons, axes: [tilt, 0] },
        ];
        dispatchEvent(new Event("gamepadconnected"));
      },
      [button, tilt],
    );
  await hold(9);
  await arcade.until({ demo: false });
  await hold(-1, 1);
  await expect.poll(() => driverX(arcade)).toBeGreaterThan(260);
  await hold(-1);
  await page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
  await arcade.until({ paused: true });

  await arcade.key("Menu").click();
  await arcade.key("Settings").click();
  const binding = arcade.element.locator("[data-binds=pause]");
  await binding.click();
  await hold(5);
  await expect.poll(() => binding.textContent()).toBe("RB (pad), P");
  await hold(-1);
  await binding.click();
  await page.keyboard.press("z");
  await page.keyboard.press("Escape");
  for (const [key, paused] of [
    ["p", true],
    ["z", false],
    ["p", false],
  ]) {
    await page.keyboard.press(key);
    expect((await arcade.status()).paused, key).toBe(paused);
  }
  await hold(5);
  await arcade.until({ paused: true });
});

test("a settled tube is pixel for pixel a fresh drawing", async () => {
  const arcade = await playing();
  await arcade.page.keyboard.down("Space");
  await arcade.ticks(150);
  await arcade.page.keyboard.press("p");
  const picture = async () => {
    await arcade.settles();
    return arcade.page.evaluate(() =>
      pixelsOf(0, 0, 480, 600).reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0),
    );
  };
  const settled = await picture();
  const volume = (volume) => arcade.element.evaluate((it, volume) => it.update({ volume }), volume);
  await volume("quiet");
  expect(await picture()).not.toBe(settled);
  await volume("full");
  expect(await picture()).toBe(settled);
});

test("the pallet keeps up with a fast drag below the field", async () => {
  const arcade = await openGame("game=blockbuster&seed=3", PHONE);
  await arcade.key("Start").tap();
  await arcade.until({ demo: false });
  const finger = await fingerOn(arcade.page);
  await finger.drag(60, 495, 82);
  await expect
    .poll(async () => Math.max(...(await arcade.lit(569, 4)).filter((x) => x < 456)))
    .toBeGreaterThan(390);
});

test("a pinned quality is kept, and forced colours reach the tube", async () => {
  const arcade = await openGame(SWARF, { ...PHONE, forcedColors: "active", colorScheme: "light" });
  await arcade.key("Menu").click();
  await arcade.key("Settings").click();
  await arcade.element.getByLabel("Picture").selectOption("coarse");
  await arcade.element.getByLabel("Graph of frame times").check();
  await arcade.page.reload();
  await arcade.ready();
  await expect
    .poll(() => arcade.element.locator(".glass canvas").evaluate((it) => it.width))
    .toBe(328);
  const glass = await arcade.element
    .locator(".glass")
    .evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(glass).toContain(
    await arcade.page.evaluate(() => pixelsOf(5, 5, 1, 1).slice(0, 3).join(", ")),
  );
});

test.each(GAME_NAMES)("under reduced motion the demo of %s holds still", async (game) => {
  const arcade = arcadeOn(await open(`site/?game=${game}`, { reducedMotion: "reduce" }));
  await arcade.ready();
  await arcade.settles();
  expect((await arcade.status()).tick).toBe(0);
});

test("a frame stamped earlier than the last drawing runs no effect backwards", async () => {
  const arcade = await openGame("game=swarf&seed=3");
  // A resize draws at once, by the page's clock, which is ahead of the next frame's stamp.
  await arcade.element.evaluate((it) => {
    const now = performance.now;
    performance.now = () => now() + 100;
    let wider = 0;
    const resize = () => {
      it.style.width = `${300 + (wider++ % 2) / 2}px`;
      requestAnimationFrame(resize);
    };
    resize();
  });
  const { score } = await arcade.status();
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(score + 30);
});
