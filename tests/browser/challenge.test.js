import { expect, test } from "vitest";
import { writeDare } from "../../web/challenge/code.ts";
import { configOf } from "../../web/storage/any-game.ts";
import { arcadeOn, openGame } from "../support/arcade.js";
import { ADDRESS, open, PHONE } from "../support/browser.js";

test("on a phone, the front page leads to the daily challenge, and the menu out of it to the map", async () => {
  const page = await open("site/", { ...PHONE, reducedMotion: "reduce" });
  const card = await page.locator(".card").first().boundingBox();
  expect(card.x + card.width).toBeLessThan(PHONE.viewport.width);
  await page.getByRole("link", { name: "Blockbuster: Daily challenge" }).tap();
  await page.waitForURL(/game=blockbuster#challenge=daily$/);
  const arcade = arcadeOn(page);
  await arcade.ready();
  const { seed } = await arcade.element.evaluate((it) => it.setup());
  expect(String(seed)).toMatch(/^20\d{6}$/);

  await arcade.key("Menu").tap();
  await arcade.key("Leave the challenge").tap();
  await page.waitForURL(/game=blockbuster$/);
  await arcade.key("Map").tap();
  const stops = arcade.element.getByRole("listitem").getByRole("button");
  await expect.poll(() => stops.count()).toBe(26);
  expect(await stops.nth(1).isDisabled()).toBe(true);
  await stops.first().tap();
  await arcade.until({ demo: false, level: 1, phase: "ready" });
});

test("across midnight a reload keeps the daily on the tube, and New game plays the new day's", async () => {
  const before = (page) => page.clock.setFixedTime("2027-03-01T23:59:00-08:00");
  const options = { timezoneId: "America/Los_Angeles", before };
  const arcade = await openGame("game=swarf#challenge=daily", options);
  const { page, element } = arcade;
  const seed = () => element.evaluate((it) => it.setup()?.seed);
  await page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  await page.keyboard.press("p");
  await page.clock.setFixedTime("2027-03-02T00:01:00-08:00");
  await page.reload();
  await arcade.ready();
  await arcade.until({ demo: false, paused: true });
  expect(await seed()).toBe(20270301);

  await arcade.key("Menu").click();
  await arcade.key("End the game").click();
  await arcade.key("Menu").click();
  await arcade.key("New game").click();
  await expect.poll(seed).toBe(20270302);
  await arcade.until({ demo: false, paused: false });
});

test("a link that a mail program has broken opens, and one that is cut leads to the game", async () => {
  const code = writeDare({ config: configOf({ game: "bouscule", seed: 7 }), score: 70, name: "" });
  const arcade = await openGame(
    `game=bouscule#challenge=${code.slice(0, 30)}%0D%0A${code.slice(30)}`,
  );
  expect(await arcade.element.evaluate((it) => it.setup().seed)).toBe(7);

  await arcade.page.goto(`${ADDRESS}site/?game=swarf#challenge=${code.slice(0, 30)}`);
  await arcade.ready();
  await expect.poll(arcade.notice).toMatch(/cut short/);
  await arcade.page.keyboard.press("Enter");
  await arcade.until({ demo: false });
  expect(arcade.page.url()).not.toContain("#");
});
