import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeStage, writeZip } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { stage } from "../node/blockbuster/support.js";
import { arcadeOn, drop, fingerOn, openGame } from "../support/arcade.js";
import { open, PHONE } from "../support/browser.js";
import { scratchFolder } from "../support/command.js";

/** The first ball clears it. */
const QUICK = stage({ 0: "############", 37: "# 1        #" }, { name: "<b>Quick</b>" });
const FILES = [QUICK, stage()].map((one, at) => ({ name: `stage${at}`, bytes: writeStage(one) }));

/** Where the pallet is on the tube, raised by `rows`. */
async function palletAt(arcade, rows = 0) {
  const lit = (await arcade.lit(Math.round(569 - rows * 11.52), 4)).filter(
    (x) => x > 24 && x < 456,
  );
  return lit.length > 0 ? Math.round((Math.min(...lit) + Math.max(...lit)) / 20) * 10 : undefined;
}

async function waiting(options) {
  const arcade = await openGame("game=blockbuster&seed=3", options);
  await drop(arcade.page, [FILES[1]]);
  await expect.poll(arcade.notice).toContain("stage1");
  await arcade.ready();
  await arcade.key("Start").click();
  await arcade.until({ demo: false, phase: "ready" });
  return arcade;
}

test("the right button starts a game from the demo, and launches", async () => {
  const arcade = await openGame("game=blockbuster&seed=3");
  await arcade.element.locator(".glass canvas").click({ button: "right" });
  await arcade.until({ demo: false, phase: "playing" });
});

test("stages dropped on the front page are played, saved, reloaded, loaded and scored", async () => {
  const page = await open("site/", { pace: 2 });
  await page.getByRole("link", { name: /Blockbuster.*Play/ }).waitFor();
  const classic = JSON.stringify({ version: 1, terms: { rules: "classic" } });
  await page.evaluate(
    (it) => localStorage.setItem("phosphor-arcade:choice:blockbuster", it),
    classic,
  );
  await page.reload();
  await page.getByRole("link", { name: /Blockbuster.*Play/ }).waitFor();
  await drop(page, [
    { name: "mine.zip", bytes: writeZip([...FILES, { name: "README", bytes: Uint8Array.of(65) }]) },
  ]);
  const arcade = arcadeOn(page);
  await expect.poll(arcade.notice).toBe("Stages from mine.zip: 2Skipped: README");
  await arcade.ready();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  await arcade.until({ demo: false, level: 2, phase: "ready", score: 1 });
  await page.keyboard.press("s");
  await arcade.until({ demo: true });

  await page.reload();
  await arcade.ready();
  const board = async () => {
    await page.keyboard.press("h");
    await arcade.key("Scores").click();
    const cells = await arcade.element.locator("td").allTextContents();
    await page.keyboard.press("Escape");
    return cells;
  };
  expect(await board()).toEqual(["1", "1", "(3)", "Player", "Watch"]);
  await arcade.letGo();
  await page.keyboard.press("l");
  await arcade.until({ demo: false, level: 2, score: 1, lives: 3 });
  expect(Object.keys(await arcade.stored()).join()).not.toContain(":save:");
  for (const lives of [2, 1, 0]) {
    await page.keyboard.press("n");
    await arcade.until({ lives, phase: lives ? "ready" : "over" });
  }
  await page.getByLabel("Name").fill("<i>Ada");
  await page.keyboard.press("Enter");
  expect(await board()).toEqual(["1", "1", "", "<i>Ada", "Watch"]);
});

test("a folder is opened by the picker, and a bad file changes nothing", async () => {
  const folder = join(scratchFolder(), "playground");
  mkdirSync(folder);
  for (const { name, bytes } of FILES) writeFileSync(join(folder, name), bytes);
  const arcade = await openGame("game=blockbuster");
  await arcade.key("Menu").click();
  await arcade.element.getByLabel("Open a folder…").setInputFiles(folder);
  await expect.poll(arcade.notice).toBe("Stages from playground: 2");
  await arcade.ready();
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  await arcade.page.keyboard.press("p");
  const stored = await arcade.stored();
  await drop(arcade.page, [FILES[0], { name: "stage7", bytes: FILES[0].bytes.with(60, 0x5a) }]);
  await expect.poll(arcade.notice).toMatch(/stage7, line \d+: unknown code "Z"/);
  expect([await arcade.stored(), (await arcade.status()).demo]).toEqual([stored, false]);
});

test("the pallet follows the mouse beyond the case, and three buttons and the wheel work it", async () => {
  const arcade = await waiting();
  const { mouse } = arcade.page;
  const tube = await arcade.tubeBox();
  await mouse.move(tube.x + tube.width / 4, 3);
  await expect.poll(() => palletAt(arcade)).toBe(120);
  await mouse.move(tube.x + (tube.width * 3) / 4, tube.y + tube.height / 2);
  await expect.poll(() => palletAt(arcade)).toBe(360);
  expect(await arcade.lit(298, 4)).toEqual(expect.arrayContaining([12, 467]));
  await mouse.wheel(0, -100);
  await expect.poll(() => palletAt(arcade, 1)).toBe(360);

  await arcade.page.evaluate(() =>
    addEventListener("contextmenu", (event) =>
      Object.assign(window, { menu: !event.defaultPrevented }),
    ),
  );
  const click = async (button) => {
    await mouse.down({ button });
    await mouse.up({ button });
  };
  await click("right");
  await arcade.until({ phase: "playing" });
  expect(await arcade.page.evaluate(() => window.menu)).toBe(false);
  await click("left");
  await expect.poll(() => palletAt(arcade, 2)).toBe(360);
  await click("middle");
  await expect.poll(() => palletAt(arcade)).toBe(360);
});

test("a left click launches while the game waits, and pointer lock is an option", async () => {
  const arcade = await waiting();
  await arcade.key("Menu").click();
  await arcade.key("Settings").click();
  await arcade.element.getByLabel("Keep the mouse in the game").check();
  await arcade.key("Close").click();
  await arcade.key("Start").click();
  await arcade.element.locator(".glass canvas").click();
  await arcade.until({ phase: "playing" });
  const locked = () => arcade.page.evaluate(() => document.pointerLockElement !== null);
  await expect.poll(locked).toBe(true);
  await arcade.page.keyboard.press("p");
  await expect.poll(locked).toBe(false);
});

test("touch drags the pallet, and the case raises, lowers and launches", async () => {
  const arcade = await waiting(PHONE);
  await (await fingerOn(arcade.page)).drag(200, 495, -82);
  await expect.poll(() => palletAt(arcade)).toBe(120);
  await arcade.key("Raise the pallet").tap();
  await expect.poll(() => palletAt(arcade, 1)).toBe(120);
  await arcade.key("Lower the pallet").tap();
  await expect.poll(() => palletAt(arcade)).toBe(120);
  expect((await arcade.status()).phase).toBe("ready");
  await arcade.key("Launch").tap();
  await arcade.until({ phase: "playing" });
});

test("on return to the tab the game stays halted, and the legend explains the bricks", async () => {
  const arcade = await waiting();
  await arcade.page.keyboard.press("Space");
  for (const hidden of [true, false])
    await arcade.page.evaluate((hidden) => setHidden(hidden), hidden);
  await arcade.settles();
  expect((await arcade.status()).paused).toBe(true);
  await arcade.page.keyboard.press("h");
  await expect.poll(() => arcade.element.getByRole("listitem").count()).toBe(22);
});

test("sound is offered once, after the first stage", async () => {
  const arcade = await openGame("game=blockbuster&seed=3");
  const offer = arcade.key("Try the sound");
  const clearStage = async () => {
    await arcade.element.evaluate(
      async (it, stages) => {
        it.update({ stages, rules: "classic" });
        await it.ready;
        it.start();
        it.send({ fire: true });
      },
      [QUICK, stage()],
    );
    await arcade.until({ demo: false, level: 2 });
  };
  await clearStage();
  await expect.poll(() => offer.isVisible()).toBe(true);
  await arcade.element.evaluate((it) => it.update({ seed: 4 }));
  await clearStage();
  expect(await offer.isVisible()).toBe(false);
  expect(await arcade.element.evaluate((it) => it.sound)).toBe(false);
});
