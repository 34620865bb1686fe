import { expect, test } from "vitest";
import { drop, openGame } from "../support/arcade.js";
import { PHONE } from "../support/browser.js";

const GREEN =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h2v1H0" fill="#0f0"/></svg>';

test("a picture is blasted clean, an upgrade is taken by tapping it, and other files are refused", async () => {
  const arcade = await openGame("game=shotblast&seed=1", { ...PHONE, pace: 4 });
  const { page, element } = arcade;
  await drop(page, [{ name: "notes.txt", bytes: Buffer.from("Buy more shot.") }]);
  await expect.poll(arcade.notice).toMatch(/notes.txt: it is not a picture/);
  const open = (content, name, type) =>
    element.evaluate(
      (it, [content, name, type]) => {
        const parts = [typeof content === "number" ? new Uint8Array(content) : content];
        return it.open([new File(parts, name, { type })]).catch(({ message }) => message);
      },
      [content, name, type],
    );
  expect(await open(33 * 2 ** 20, "big.jpg", "image/jpeg")).toBe("big.jpg: larger than 32 MB");
  const vast = GREEN.replace("viewBox", 'width="9000" height="9000" viewBox');
  expect(await open(vast, "vast.svg", "image/svg+xml")).toMatch(/64 million pixels/);

  await open(GREEN, "green.svg", "image/svg+xml");
  await element.evaluate((it) => it.update({ shot: 20_000 }));
  await arcade.ready();
  expect((await element.evaluate((it) => it.setup())).pictures[0].colours).toEqual(["#00ff00"]);

  const { x, y, width, height } = await arcade.tubeBox();
  const tap = (across, down = 0.6) => page.touchscreen.tap(x + across * width, y + down * height);
  await element.evaluate((it) => it.start());
  await arcade.until({ demo: false });
  await tap(0.5);
  await expect.poll(arcade.line, { timeout: 60_000 }).toMatch(/^[\w ]+\. .+\.$/);
  const [red, green] = await page.evaluate(() => [...pixelsOf(240, 200, 1, 1)]);
  expect(green).toBeGreaterThan(red + 80);
  const middle = await arcade.line();
  await arcade.ticks(20);
  // Neither taps above the lit upgrade nor the first on it take it.
  for (const down of [0.1, 0.1, 0.6]) await tap(0.5, down);
  await arcade.ticks(5);
  expect(await arcade.line()).toBe(middle);
  await tap(0.85);
  await expect.poll(arcade.line).not.toBe(middle);
  expect((await arcade.status()).level).toBe(1);
  await tap(0.85);
  await arcade.until({ level: 2 });
});
