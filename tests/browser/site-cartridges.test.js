import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arcadeOn, fingerOn } from "../support/arcade.js";
import { open } from "../support/browser.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

test("Peen is played from the front page with one thumb, in a worker, and outlasts a reload", async () => {
  const page = await open("site/?lang=fr", PHONE);
  const card = page.locator(".card[href*=peen]");
  expect(await card.textContent()).toContain("Visez d’un pouce");
  await card.tap();
  await page.waitForURL(/game=peen/);
  const [arcade, finger] = [arcadeOn(page), await fingerOn(page)];
  await arcade.ready();
  await arcade.element.evaluate((it) => it.start());
  await arcade.until({ demo: false });
  await arcade.letGo();
  await finger.down(180, 300);
  await finger.move(200, 300);
  await arcade.ticks(60);
  expect((await arcade.status()).score).toBe(0);
  await finger.up();
  // The board is dealt at random and a volley may miss, so the thumb goes on with other aims.
  let aim = 0;
  const shootAgain = async () => {
    await finger.down(180, 300);
    await finger.move(140 + ((aim++ * 30) % 90), 300);
    await finger.up();
    return (await arcade.status()).score;
  };
  await expect.poll(shootAgain).toBeGreaterThan(0);
  expect(page.workers()).toHaveLength(1);

  await arcade.element.evaluate((it) => it.pause());
  const { score } = await arcade.status();
  await page.reload();
  await arcade.ready();
  await arcade.until({ demo: false, paused: true });
  expect((await arcade.status()).score).toBeGreaterThanOrEqual(score);
});

test("the page for makers plays each example beside its own source, in one worker", async () => {
  const page = await open("site/", { viewport: { width: 900, height: 420 } });
  await page.getByRole("link", { name: "Make a game" }).click();
  const sections = page.locator(".make-page section");
  await expect.poll(() => sections.count()).toBe(5);
  for (const section of await sections.all()) {
    const element = section.locator("phosphor-arcade");
    const file = new URL(
      `../../docs/examples/games/${await element.getAttribute("game")}.js`,
      import.meta.url,
    );
    expect(await section.locator("code").textContent()).toBe(readFileSync(file, "utf8").trim());
    await element.scrollIntoViewIfNeeded();
    await expect.poll(() => element.evaluate((it) => it.status()?.tick)).toBeGreaterThan(5);
  }
  expect(page.workers()).toHaveLength(1);
});
