// A player who has nothing but a gamepad.

import { expect, test } from "vitest";
import { arcadeOn, openGame } from "../support/arcade.js";
import { open } from "../support/browser.js";
import { padOn, plugIn } from "../support/pad.js";

/** Counts the screen's wake locks, and holds sound back until a real click, as Safari does. */
function strictBrowser() {
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    locks++;
    return { release: () => locks-- };
  };
  const { resume } = AudioContext.prototype;
  const state = { get: () => "suspended", configurable: true };
  Object.defineProperty(AudioContext.prototype, "state", state);
  AudioContext.prototype.resume = () => new Promise(() => {});
  const allow = () => {
    delete AudioContext.prototype.state;
    AudioContext.prototype.resume = resume;
  };
  addEventListener("pointerdown", allow, { capture: true });
}

test("a pad goes from the front page to a game, signs a record, and works the viewer", async () => {
  const page = await open("site/?lang=es", { before: plugIn, reducedMotion: "reduce", pace: 2 });
  const pad = padOn(page);
  await pad.reach(page.locator(".card[href*=bouscule]"));
  await Promise.all([page.waitForURL(/game=bouscule&lang=es/), pad.press("A").catch(() => {})]);

  const arcade = arcadeOn(page);
  await arcade.element.evaluate((it) => {
    it.update({ lang: "en", rules: "modern", balls: 1, speed: 2, seed: 3 });
    return it.ready;
  });
  await pad.press("A");
  await arcade.until({ demo: false });
  await page.evaluate(() => Object.assign(pads[0], { axes: [-1, 0] }));
  const name = arcade.element.getByRole("textbox", { name: "Name" });
  await name.waitFor();
  await page.evaluate(() => Object.assign(pads[0], { axes: [0, 0] }));
  await page.evaluate(() => showPads(() => {}));
  await arcade.letGo();
  await pad.press("A Right A Left A Down A X");
  expect(await name.inputValue()).toBe("BA");
  await pad.press("Start");
  await expect.poll(async () => Object.values(await arcade.stored()).join()).toContain('"BA"');

  await pad.reach(arcade.key("Watch"));
  await pad.press("A");
  await expect.poll(arcade.line).toBe("Replay");
  await pad.press("Start");
  await arcade.until({ paused: true });
  const { tick } = await arcade.status();
  await pad.press("Down Right");
  await expect.poll(async () => (await arcade.status()).tick).toBeGreaterThan(tick);

  await pad.press("Select");
  await arcade.element.locator(".legend").waitFor();
  await pad.reach(arcade.key("Scores"));
  await pad.press("A");
  await arcade.element.getByRole("dialog").getByText("BA", { exact: true }).waitFor();
  await pad.press("B");
  await arcade.element.getByRole("dialog").waitFor({ state: "detached" });
});

test("an odd pad is bound by its axes, keeps the screen lit, and is told how to get sound", async () => {
  const before = async (page) => {
    await plugIn(page);
    await page.addInitScript(strictBrowser);
    await page.addInitScript(() => Object.assign(pads[0], { mapping: "", axes: [-1, -1, 0, 0] }));
  };
  const arcade = await openGame("game=swarf&seed=3", { before });
  const { page, element } = arcade;
  const pad = padOn(page);
  const tilt = (value) =>
    page.evaluate((value) => showPads(() => pads[0].axes.splice(3, 1, value)), value);
  const driverX = () => arcade.middleOf(561, 4);
  const locks = () => page.evaluate(() => locks);
  await element.evaluate((it) => it.update({ sound: true }));
  await pad.press("Start");
  await expect.poll(arcade.line).toBe("Click for sound");
  expect(await locks()).toBe(1);
  expect(Math.abs((await driverX()) - 240)).toBeLessThan(2);

  await arcade.key("Menu").click();
  await expect.poll(locks).toBe(0);
  await arcade.key("Settings").click();
  const binding = element.locator("[data-binds=right]");
  await binding.click();
  for (const value of [1, 0]) await tilt(value);
  expect(await binding.textContent()).toBe("Axis 3+ (pad), →, D");
  await binding.click();
  await pad.press("B");
  expect(await binding.textContent()).toBe("Axis 3+ (pad), →, D");
  const pause = element.locator("[data-binds=pause]");
  const holdB = (pressed) =>
    page.evaluate(
      (pressed) => showPads(() => Object.assign(pads[0].buttons[1], { pressed })),
      pressed,
    );
  await pause.click();
  await holdB(true);
  await expect.poll(() => pause.textContent()).toBe("B (pad), P");
  await holdB(false);
  await page.keyboard.press("Escape");
  await pad.press("Start");
  await tilt(1);
  await expect.poll(driverX).toBeGreaterThan(260);
  await expect.poll(arcade.line).not.toBe("Click for sound");
});

test("with no pad, nothing listens for one while the keys are in use", async () => {
  const countListeners = () => {
    window.padListeners = 0;
    for (const [method, change] of [
      ["addEventListener", 1],
      ["removeEventListener", -1],
    ]) {
      const original = window[method];
      window[method] = (type, ...rest) => {
        if (type.startsWith("gamepad")) padListeners += change;
        original(type, ...rest);
      };
    }
  };
  const { page } = await openGame("game=blockbuster", {
    before: (page) => page.addInitScript(countListeners),
  });
  const listeners = () => expect.poll(() => page.evaluate(() => padListeners));
  await listeners().toBe(1);
  await page.keyboard.press("Enter");
  await page.keyboard.down("ArrowLeft");
  await listeners().toBe(0);
  await page.keyboard.up("ArrowLeft");
  await listeners().toBe(1);
});
