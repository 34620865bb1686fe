import { readFileSync } from "node:fs";
import { readSave, writeZip } from "phosphor-arcade/formats";
import { expect, test } from "vitest";
import { board } from "../node/bouscule/support.js";
import { arcadeOn, drop, openGame } from "../support/arcade.js";
import { open, openHost, PHONE } from "../support/browser.js";
import { fixture } from "../support/originals.js";

const ZIPPED = {
  name: "jeu.zip",
  bytes: writeZip([{ name: "jeu.dsk", bytes: fixture("discs/standard.dsk") }]),
};
const racketX = async (arcade) => {
  const lit = (await arcade.lit(498, 4)).filter((x) => x > 19 && x < 461);
  return (Math.min(...lit) + Math.max(...lit)) / 2;
};

async function withSetup(setup, options) {
  const arcade = await openGame("game=bouscule&seed=1", options);
  await arcade.element.evaluate((it, setup) => it.update(setup), {
    rules: "modern",
    racket: 18,
    serves: [0, 0, 0],
    ...setup,
  });
  await arcade.ready();
  return arcade;
}

test("a zipped disc is dropped, played, saved, and goes on after a reload", async () => {
  const arcade = await openGame("game=swarf&seed=1", { pace: 2 });
  const { page } = arcade;
  await drop(page, [ZIPPED]);
  await expect
    .poll(arcade.notice)
    .toBe(
      "Boards from jeu.zip: 6Record: 1950 CYRIL HSaved game: PARTIE.PECIts scores are listed under: jeu.zip · Rules: Modern",
    );
  await arcade.ready();
  expect([page.url().includes("game=bouscule"), (await arcade.lcd())[2]]).toEqual([
    true,
    "Best 1950",
  ]);
  await page.keyboard.press("Space");
  await expect
    .poll(async () => (await arcade.status()).demo || (await arcade.status()).score === 0)
    .toBe(false);
  await arcade.key("Menu").click();
  await arcade.key("End the game").click();
  await arcade.key("Quit").click();
  await arcade.until({ demo: true });

  const saved = { demo: false, phase: "ready", level: 2, score: 600, lives: 3 };
  await arcade.letGo();
  await arcade.loadFirst();
  await arcade.until(saved);
  await page.keyboard.press("s");
  await arcade.nameSave("Mardi");
  await arcade.until({ demo: true });
  await page.reload();
  await arcade.ready();
  await arcade.key("Menu").click();
  const [download] = await Promise.all([page.waitForEvent("download"), arcade.key(".PEC").click()]);
  expect(readSave(readFileSync(await download.path()))).toMatchObject({ level: 2, score: 600 });
  await page.getByText(/^Mardi · Board 2/).waitFor();
  await page.keyboard.press("Escape");
  await arcade.loadFirst();
  await arcade.until(saved);
  await expect.poll(() => arcade.key("Load").isDisabled()).toBe(true);
  await page.keyboard.press("Space");
  await arcade.until({ phase: "playing", level: 2 });
  expect(await arcade.key("Save").isDisabled()).toBe(true);
});

test("+ moves left and - moves right, as on the PCW", async () => {
  const arcade = await withSetup({});
  const { keyboard } = arcade.page;
  await keyboard.press("Enter");
  await arcade.until({ demo: false });
  await keyboard.down("NumpadAdd");
  await expect.poll(() => racketX(arcade)).toBeLessThan(100);
  await keyboard.up("NumpadAdd");
  await keyboard.down("-");
  await expect.poll(() => racketX(arcade)).toBeGreaterThan(300);
});

test("by touch a player moves on, saves, loads, and signs a record that must be beaten", async () => {
  const boards = [board([18, 10, 8], [0, 0, 1]), board([0, 0, 8], [1, 0, 8], [2, 0, 8])];
  const arcade = await withSetup({ boards, balls: 1 }, { ...PHONE, pace: 2 });
  const toBoardTwo = async () => {
    await arcade.key("Serve").tap();
    await arcade.until({ score: 100, demo: false });
    await arcade.key("Move on").tap();
    await arcade.until({ level: 2, phase: "ready" });
  };
  const lose = async () => {
    await arcade.key("Serve").tap();
    await arcade.until({ phase: "playing" });
    await arcade.page.keyboard.down("ArrowRight");
    await arcade.until({ phase: "over", score: 100 });
    await arcade.page.keyboard.up("ArrowRight");
  };
  await toBoardTwo();
  await lose();
  await arcade.element.getByRole("textbox").fill("Zoé");
  await arcade.page.keyboard.press("Enter");
  expect(Object.values(await arcade.stored()).map(JSON.parse)).toContainEqual(
    expect.objectContaining({ score: 100, name: "Zoé" }),
  );

  await arcade.key("Again").tap();
  await arcade.until({ level: 1, phase: "ready" });
  await toBoardTwo();
  await arcade.key("Save").tap();
  await arcade.nameSave();
  await arcade.until({ demo: true });
  await arcade.letGo();
  await arcade.key("Load").tap();
  await arcade.element.getByRole("dialog").getByRole("button", { name: "Load" }).tap();
  await arcade.until({ demo: false, level: 2 });
  await lose();
  await arcade.key("Again").waitFor();
  expect(await arcade.element.getByRole("textbox").count()).toBe(0);
  await arcade.page.keyboard.press("q");
  await arcade.until({ demo: true });
});

test("the rule set and the other settings are chosen in the page, and kept", async () => {
  const arcade = await openGame("game=bouscule");
  const field = (name) =>
    arcade.element.getByRole("dialog").getByLabel(name, { exact: name !== "Rules" });
  const settings = async () => {
    await arcade.key("Menu").click();
    await arcade.key("Settings").click();
  };
  await settings();
  expect(await field("Rules").inputValue()).toBe("arcade");
  await field("Number of boards").fill("25");
  await arcade.key("Apply").click();
  expect(await arcade.element.getByRole("dialog").textContent()).toContain("from 1 to 24, not 25");
  await field("Number of boards").fill("2");
  await field("Rules").selectOption("1990");
  await field("Balls").fill("5");
  await arcade.key("Apply").click();
  await arcade.page.reload();
  await arcade.ready();
  expect((await arcade.lcd())[3]).toBe("Balls 5");
  await settings();
  expect(await field("Rules").inputValue()).toBe("1990");
});

test("the site speaks the browser's language, and its switch is kept", async () => {
  const page = await open("site/", { locale: "fr-CA" });
  await page.getByLabel("Langue").selectOption("es");
  await page.getByRole("link", { name: /Bouscule.*Jugar/ }).click();
  await page.waitForURL(/game=/);
  await expect.poll(arcadeOn(page).line).toBe("Pulsa Jugar");
  expect(await page.locator("html").getAttribute("lang")).toBe("es");
});

test("an element follows its lang, in play too, and takes a page's own strings as text", async () => {
  const page = await openHost({ locale: "es" });
  await page.evaluate(() => api.mount(host, { game: "bouscule" }).ready);
  const arcade = arcadeOn(page);
  expect(await arcade.line()).toBe("Pulsa Jugar");
  await arcade.element.evaluate((it) => it.setAttribute("lang", "fr"));
  await expect.poll(arcade.line).toBe("Appuyez sur Jouer");
  await arcade.element.evaluate((it) => it.update({ strings: { pressStart: "<b>Go</b>" } }));
  expect(await arcade.line()).toBe("<b>Go</b>");
});
