import { expect, test } from "vitest";
import { openManualSwarf } from "../support/arcade.js";

const driverX = (arcade) => arcade.middleOf(561, 4);

async function playing(options) {
  const arcade = await openManualSwarf(options);
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false, phase: "playing" });
  return arcade;
}

test("keys play through score, loss, pause, game over and restart", async () => {
  const arcade = await openManualSwarf({ pace: 3 });
  const { keyboard } = arcade.page;
  const heard = await arcade.record();
  await keyboard.press("Enter");
  await arcade.until({ demo: false, phase: "playing", level: 1 });
  await keyboard.down("Space");
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(20);
  await keyboard.up("Space");

  await keyboard.press("p");
  await arcade.settles();
  const paused = await arcade.status();
  expect([paused.paused, await arcade.lamp(), await arcade.line()]).toEqual([
    true,
    "amber",
    "Paused",
  ]);
  expect((await arcade.lit(360, 24)).length).toBeGreaterThan(300);
  expect(await arcade.status()).toEqual(paused);
  await keyboard.press("p");

  await arcade.until({ phase: "over", lives: 0 });
  const { score } = await arcade.status();
  expect([await arcade.lamp(), await arcade.line()]).toEqual(["red", "Game over"]);
  expect(await arcade.lcd()).toEqual([`Score ${score}`, "Wave 1", `Best ${score}`, "Lives 0"]);
  await arcade.settles();

  const calls = await heard();
  const named = (name) => calls.filter((call) => call.name === name);
  expect(calls.slice(0, 2)).toMatchObject([{ name: "start" }, { name: "level", lamp: "green" }]);
  expect(named("score").at(-1).score).toBe(score);
  expect(named("pause")).toMatchObject([{ paused: true }, { paused: false }]);
  const line = expect.stringMatching(/^(Hit|Rammed)$/);
  expect(named("lost")).toMatchObject([2, 1, 0].map((lives) => ({ lives, line, lamp: "red" })));
  expect(named("over")).toMatchObject([{ score }]);

  await arcade.letGo();
  await keyboard.press("Space");
  await arcade.until({ phase: "playing", lives: 3 });
  await arcade.reload();
  expect(await arcade.lcd()).toEqual(["Score 0", "Wave 1", `Best ${score}`, "Lives 3"]);
});

test("while it waits, the pilot plays a demo that scores nothing", async () => {
  const arcade = await openManualSwarf({ pace: 3 });
  const heard = await arcade.record();
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
  expect((await arcade.status()).demo).toBe(true);
  expect(await arcade.line()).toBe("Press start");
  expect(await arcade.lcd()).toEqual(["Score 0", "Wave 1", "Best 0", "Lives 3"]);
  expect(await heard()).toEqual([]);
  expect(Object.keys(await arcade.stored())).toEqual(["phosphor-arcade:welcome:swarf"]);
});

test.each([
  ["ArrowLeft", -1],
  ["a", -1],
  ["ArrowRight", 1],
  ["d", 1],
])("%s moves the driver while it is held, and the briefest tap counts", async (key, way) => {
  const arcade = await playing();
  const moved = async () => ((await driverX(arcade)) - 240) * way;
  await arcade.page.keyboard.press(key);
  await expect.poll(moved).toBeGreaterThan(1);
  await arcade.page.keyboard.down(key);
  await expect.poll(moved).toBeGreaterThan(80);
});

test("Enter pauses and resumes, Esc only pauses, and the keys on the case do the same", async () => {
  const arcade = await playing();
  const presses = { Enter: [true, false], Escape: [true, true] };
  for (const [key, states] of Object.entries(presses)) {
    for (const paused of states) {
      await arcade.page.keyboard.press(key);
      expect((await arcade.status()).paused).toBe(paused);
    }
  }
  await arcade.key("Start").click();
  await arcade.until({ paused: false });
  await arcade.key("Move right").hover();
  await arcade.page.mouse.down();
  await expect.poll(() => driverX(arcade)).toBeGreaterThan(280);
  await arcade.page.mouse.up();
  await arcade.key("Pause").click();
  await arcade.until({ paused: true });
});

test("the game pauses as the window loses the focus, and a key that was held does not stick", async () => {
  const arcade = await playing();
  await arcade.page.keyboard.down("ArrowLeft");
  await arcade.page.evaluate(() => dispatchEvent(new Event("blur")));
  await arcade.until({ paused: true });
  await arcade.page.keyboard.press("p");
  await arcade.ticks(10);
  const stopped = await driverX(arcade);
  await arcade.ticks(10);
  expect(Math.abs((await driverX(arcade)) - stopped)).toBeLessThan(2);
  expect(stopped).toBeGreaterThan(40);
});

test("keys reach the game after a click on the page around it", async () => {
  const arcade = await openManualSwarf();
  await arcade.page.mouse.click(200, 10);
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false });
});

test("a hidden tab pauses the game, keeps the best, and waits for the player", async () => {
  const arcade = await playing({ pace: 3 });
  await arcade.page.keyboard.down("Space");
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
  await arcade.page.evaluate(() => setHidden(true));
  await arcade.page.evaluate(() => setHidden(false));
  await arcade.settles();
  const { paused, score } = await arcade.status();
  expect(paused).toBe(true);
  const [, kept] = Object.entries(await arcade.stored()).find(([key]) => key.includes(":game:"));
  expect(JSON.parse(kept)).toMatchObject({ table: "swarf", score });
});

test("F and the key on the case fill the screen", async () => {
  const arcade = await openManualSwarf();
  const filled = () => arcade.page.evaluate(() => document.fullscreenElement?.localName);
  await arcade.page.keyboard.press("f");
  await expect.poll(filled).toBe("phosphor-arcade");
  await arcade.key("Full screen").click();
  await expect.poll(filled).toBe(undefined);
});

test("sound is off until the switch is on, is kept, and waits for a press", async () => {
  const arcade = await playing();
  const { page } = arcade;
  const sound = page.getByRole("switch", { name: "Sound" });
  const contexts = () => page.evaluate(() => audio.map(({ state }) => state));
  await arcade.ticks(40);
  expect([await sound.isChecked(), await contexts()]).toEqual([false, []]);

  await sound.click();
  await page.keyboard.down("Space");
  const loudness = () =>
    page.evaluate(() => {
      const samples = new Float32Array(2048);
      audio[0]?.meter.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    });
  await expect.poll(loudness).toBeGreaterThan(0.05);

  await arcade.reload();
  await arcade.settles();
  expect([await sound.isChecked(), await contexts()]).toEqual([true, []]);
  await page.keyboard.press("Enter");
  await expect.poll(() => arcade.count("notes")).toBeGreaterThan(0);
  await page.keyboard.press("m");
  await expect.poll(contexts).toEqual(["closed"]);
});

/** Whether the tube moved at all between now and the end of the first loss. */
async function shakes(arcade) {
  await arcade.element.locator(".glass canvas").evaluate((canvas) => {
    const look = () => {
      window.shook ||= getComputedStyle(canvas).transform !== "none";
      requestAnimationFrame(look);
    };
    look();
  });
  await arcade.until({ phase: "playing", lives: 2 });
  return arcade.page.evaluate(() => window.shook === true);
}

test("a loss shakes the tube, and puts out a printed driver", async () => {
  const arcade = await playing({ pace: 3 });
  expect(await shakes(arcade)).toBe(true);
  const isLit = (await arcade.inkIn(".lives i", 3)).map((ink) => ink > 0.2);
  expect(isLit).toEqual([true, true, false]);
});

test("under reduced motion the demo holds still, and the game moves but never shakes", async () => {
  const arcade = await openManualSwarf({ pace: 3, reducedMotion: "reduce" });
  await arcade.settles();
  expect(await arcade.status()).toMatchObject({ demo: true, tick: 0 });
  expect((await arcade.lit(100, 150)).length).toBeGreaterThan(3000);
  await arcade.page.keyboard.press("Enter");
  expect(await shakes(arcade)).toBe(false);
});
