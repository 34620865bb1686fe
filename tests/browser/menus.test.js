import { expect, test } from "vitest";
import { openGame } from "../support/arcade.js";

test("keys are bound with care, the look and language are in Settings, and the menu ends a game", async () => {
  const arcade = await openGame("game=swarf&seed=3&lang=en");
  const { page, element } = arcade;
  const { keyboard } = page;
  const fire = element.locator("[data-binds=fire]");
  const bind = async (key) => {
    await fire.click();
    await keyboard.press(key);
    return [await fire.textContent(), await element.locator(".keys .outcome").textContent()];
  };
  await arcade.key("Menu").click();
  await arcade.key("Settings").click();
  expect(await bind("Escape")).toEqual(["Space, A (pad), B (pad)", ""]);
  expect((await bind("Meta"))[1]).toContain("The system keeps that key");
  expect((await bind("m"))[1]).toBe("M no longer does “Sound”, which now needs another.");
  expect((await bind("Enter"))[1]).toBe("Enter no longer does “Start”, which now needs another.");
  expect(await page.locator(".bar p").textContent()).not.toContain("Num");
  await arcade.key("Usual keys").click();
  expect(await bind("Control")).toEqual(["Ctrl left, A (pad), B (pad)", ""]);

  await element.getByLabel("Finish").selectOption("plum");
  await element.getByLabel("Language").selectOption("fr");
  await expect.poll(() => page.locator(".bar p").textContent()).toContain("Ctrl gauche");
  await page.reload();
  await arcade.ready();
  expect(await element.evaluate(({ finish, lang }) => [finish, lang])).toEqual(["plum", "fr"]);

  await keyboard.press("Enter");
  await keyboard.down("Control");
  await expect.poll(async () => (await arcade.status()).score).toBeGreaterThan(0);
  await keyboard.up("Control");
  await arcade.key("Menu").click();
  await arcade.key("Finir la partie").click();
  await arcade.key("Rejouer").waitFor();
});

test("a game pauses when it cannot be steered, and the name box takes only what is typed", async () => {
  const arcade = await openGame("game=bouscule&seed=3", { pace: 2 });
  const { page, element } = arcade;
  const { keyboard } = page;
  await element.evaluate((it) => {
    it.update({ rules: "modern", balls: 1, speed: 2 });
    return it.ready;
  });
  await keyboard.press("Enter");
  await arcade.until({ demo: false });
  for (const interrupt of [
    () => page.mouse.click(300, 15),
    async () => {
      await page.getByRole("button", { name: "Embed" }).click();
      await page.getByRole("button", { name: "Close" }).click();
    },
    async () => {
      await keyboard.press("f");
      await page.waitForFunction(() => document.fullscreenElement);
      await page.evaluate(() => document.exitFullscreen());
    },
  ]) {
    await arcade.until({ paused: false });
    await interrupt();
    await arcade.until({ paused: true });
    await element.evaluate((it) => it.focus());
    await keyboard.press("p");
  }

  await keyboard.press("Space");
  await keyboard.down("+");
  const name = element.getByRole("textbox", { name: "Name" });
  await name.waitFor();
  for (let repeats = 0; repeats < 3; repeats++) await keyboard.down("+");
  await keyboard.up("+");
  await name.dispatchEvent("keydown", { key: "Escape", code: "Escape", isComposing: true });
  await keyboard.type("C++");
  expect(await name.inputValue()).toBe("C++");
});
