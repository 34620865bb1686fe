import { expect, test } from "vitest";
import { fingerOn, openManualSwarf } from "../support/arcade.js";
import { PHONE } from "../support/browser.js";

const driverX = (arcade) => arcade.middleOf(561, 4);
const scoreOf = async (arcade) => (await arcade.status()).score;

async function playing(pace = 1) {
  const arcade = await openManualSwarf({ ...PHONE, deviceScaleFactor: 1, pace });
  await arcade.page.touchscreen.tap(60, 300);
  await arcade.until({ demo: false, phase: "playing" });
  return [arcade, await fingerOn(arcade.page)];
}

test("touch plays through score, loss, pause, game over and restart", async () => {
  const [arcade, finger] = await playing(3);
  const heard = await arcade.record();
  await finger.down(300, 300);
  await expect.poll(() => scoreOf(arcade)).toBeGreaterThan(20);
  await finger.up();
  await arcade.key("Pause").tap();
  await arcade.until({ paused: true });
  await arcade.page.touchscreen.tap(180, 300);
  await arcade.until({ paused: false });
  await finger.down(300, 300);
  await arcade.until({ phase: "over" });
  await arcade.settles();
  await finger.up();
  await arcade.settles();
  expect((await arcade.status()).phase).toBe("over");
  const calls = async (name) => (await heard()).filter((call) => call.name === name);
  expect((await calls("lost")).map(({ lives }) => lives)).toEqual([2, 1, 0]);
  await arcade.letGo();
  // The finger was held where Share has come to be.
  expect(await arcade.page.locator(".share").count()).toBe(0);
  await arcade.key("Close").tap();
  await arcade.page.touchscreen.tap(180, 300);
  await expect.poll(() => calls("start")).toMatchObject([{ phase: "playing", lives: 3, score: 0 }]);
});

test("a drag moves the driver by as much as the finger, from wherever it starts", async () => {
  const [arcade, finger] = await playing();
  const { width } = await arcade.tubeBox();
  await finger.drag(250, 495, -width / 8);
  await expect.poll(async () => Math.abs((await driverX(arcade)) - 180)).toBeLessThan(3);
  await finger.drag(40, 100, width / 4);
  await expect.poll(async () => Math.abs((await driverX(arcade)) - 300)).toBeLessThan(3);
  expect(await arcade.page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
});

test("a tap fires one pin, and never moves the driver", async () => {
  const [arcade] = await playing();
  await arcade.page.touchscreen.tap(30, 200);
  await expect.poll(() => scoreOf(arcade)).toBe(10);
  await arcade.ticks(40);
  expect(await scoreOf(arcade)).toBe(10);
  await expect.poll(async () => Math.abs((await driverX(arcade)) - 240)).toBeLessThan(2);
});

test("a thumb rolls from one move key to the other, and a cancelled touch lets go", async () => {
  const [arcade, finger] = await playing();
  const [left, right] = await Promise.all(
    ["Move left", "Move right"].map((name) => arcade.key(name).boundingBox()),
  );
  await finger.down(left.x + 20, left.y + 20);
  await expect.poll(() => driverX(arcade)).toBeLessThan(215);
  await finger.move(right.x + 30, right.y + 20);
  await expect.poll(() => driverX(arcade)).toBeGreaterThan(250);
  await finger.cancel();
  expect(await arcade.element.locator(".pressed").count()).toBe(0);
});

test("the Fire key starts a game, and fires", async () => {
  const arcade = await openManualSwarf(PHONE);
  await arcade.key("Fire").tap();
  await arcade.until({ demo: false });
  // The formation moves, so any one pin may miss. The first tap's own pin scores ten at most.
  const scoreAfterATap = async () => {
    await arcade.key("Fire").tap();
    return scoreOf(arcade);
  };
  await expect.poll(scoreAfterATap, { interval: 200 }).toBeGreaterThan(10);
});
